<?xml version="1.0" encoding="UTF-8"?>
<!-- Steps that every kind of package needs. -->
<project xmlns:if="ant:if">
  <macrodef name="unpack-notices">
    <attribute name="package"/>
    <attribute name="folder" default="bundles"/>
    <attribute name="jar"/>
    <sequential>
      <unzip src="@{package}/@{folder}/@{jar}.jar" dest="@{package}/licenses/@{jar}">
        <patternset includes="META-INF/LICENSE* META-INF/NOTICE* META-INF/maven/*/*/LICENSE* about.html about_files/*"/>
        <regexpmapper from="^(META-INF/maven/.*/|META-INF/)?(.*)$" to="\2"/>
      </unzip>
    </sequential>
  </macrodef>

  <macrodef name="unpack-swt">
    <attribute name="package"/>
    <attribute name="fragment"/>
    <sequential>
      <!-- Otherwise SWT unpacks these into the user's home at the first start, and fails if that is read-only. -->
      <unzip src="@{package}/bundles/@{fragment}.jar" dest="@{package}/lib/native">
        <patternset includes="*.so *.dll *.jnilib"/>
      </unzip>
      <unpack-notices package="@{package}" jar="@{fragment}"/>
    </sequential>
  </macrodef>

  <!-- The driver's jar has the code for twenty platforms, which is 11 of its 12 MB. -->
  <macrodef name="add-sqlite">
    <attribute name="package"/>
    <attribute name="native"/>
    <sequential>
      <delete file="@{package}/bundles/sqlite.jar"/>
      <zip destfile="@{package}/bundles/sqlite.jar">
        <zipfileset src="${org.xerial:sqlite-jdbc:jar}" excludes="org/sqlite/native/"/>
        <zipfileset src="${org.xerial:sqlite-jdbc:jar}" includes="org/sqlite/native/@{native}/*"/>
      </zip>
      <!-- Otherwise it unpacks this among the temporary files at each start, and a kill leaves it there. -->
      <unzip src="@{package}/bundles/sqlite.jar" dest="@{package}/lib/native">
        <patternset includes="org/sqlite/native/@{native}/*"/>
        <flattenmapper/>
      </unzip>
      <unpack-notices package="@{package}" jar="sqlite"/>
    </sequential>
  </macrodef>

  <!-- The archive only speeds the start, so the package is complete even if this Java cannot make one. -->
  <macrodef name="archive-classes">
    <attribute name="package"/>
    <attribute name="java"/>
    <sequential>
      <property name="training" location="${project.build.directory}/training"/>
      <delete dir="${training}"/>
      <mkdir dir="${training}"/>
      <exec executable="@{java}" output="${training}/output.txt" resultproperty="training.status" timeout="120000"
            failifexecutionfails="false">
        <env key="GOMOKU_HOME" file="${training}/home"/>
        <arg value="@@@{package}/lib/java.options"/>
        <arg value="@@@{package}/lib/training.options"/>
        <arg value="-XX:ArchiveClassesAtExit=${training}/classes.jsa"/>
        <arg value="-jar"/>
        <arg file="@{package}/lib/boot.jar"/>
      </exec>
      <condition property="trained">
        <equals arg1="${training.status}" arg2="0"/>
      </condition>
      <move file="${training}/classes.jsa" todir="@{package}/lib" failonerror="false" if:true="${trained}"/>
    </sequential>
  </macrodef>
</project>
