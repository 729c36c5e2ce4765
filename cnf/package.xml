<?xml version="1.0" encoding="UTF-8"?>
<!-- Lays out the bundles that gomoku.bndrun resolved as the package, gomoku.runtime/target/gomoku. -->
<project default="package" xmlns:if="ant:if">
  <import file="unpack.xml"/>

  <property name="resolved" location="${project.build.directory}/export/gomoku"/>
  <property name="staged" location="${project.build.directory}/staged"/>
  <property name="package" location="${project.build.directory}/gomoku"/>

  <patternset id="plugins" includes="gomoku.ai.* gomoku.rules.*"/>
  <regexpmapper id="without-version" from="^([^-]+)-.*\.jar$" to="\1.jar"/>

  <target name="package">
    <delete dir="${staged}"/>
    <move todir="${staged}/plugins">
      <fileset dir="${resolved}">
        <patternset refid="plugins"/>
      </fileset>
      <mapper refid="without-version"/>
    </move>
    <move todir="${staged}/bundles">
      <fileset dir="${resolved}"/>
      <mapper refid="without-version"/>
    </move>

    <copy file="${felix.jar}" tofile="${staged}/lib/felix.jar"/>
    <jar destfile="${staged}/lib/boot.jar" basedir="${project.build.outputDirectory}" includes="gomoku/runtime/boot/**">
      <manifest>
        <attribute name="Main-Class" value="gomoku.runtime.boot.Main"/>
        <attribute name="Class-Path" value="felix.jar"/>
        <attribute name="Implementation-Version" value="${project.version}"/>
        <attribute name="Enable-Native-Access" value="ALL-UNNAMED"/>
      </manifest>
    </jar>
    <unpack-swt package="${staged}" fragment="${swt.fragment}"/>
    <unpack-notices package="${staged}" folder="lib" jar="felix"/>
    <unpack-notices package="${staged}" jar="org.apache.felix.scr"/>
    <unpack-notices package="${staged}" jar="org.osgi.service.component"/>
    <unpack-notices package="${staged}" jar="org.osgi.util.function"/>
    <unpack-notices package="${staged}" jar="org.osgi.util.promise"/>
    <unpack-notices package="${staged}" jar="org.eclipse.swt"/>

    <copy todir="${staged}">
      <fileset dir="src/main/package"/>
    </copy>
    <chmod dir="${staged}" includes="gomoku pbrain-gomoku" perm="755"/>

    <mkdir dir="${staged}/sdk"/>
    <zip destfile="${staged}/sdk/gomoku.api-sources.jar" basedir="../gomoku.api/src/main/java"/>
    <copy todir="${staged}/sdk/examples">
      <fileset dir="../examples" excludes="*/classes/** */*.jar"/>
    </copy>
    <chmod dir="${staged}/sdk/examples" includes="*/build" perm="755"/>

    <!-- New files take the place of the old ones, so a game that is running keeps the jars it has open. -->
    <delete dir="${package}"/>
    <move file="${staged}" tofile="${package}"/>
    <antcall target="archive-classes"/>
    <touch file="${package}.built" datetime="${build.started}" pattern="${maven.build.timestamp.format}"/>
  </target>

  <!-- The archive only speeds the start, so the package is complete even if this JVM cannot make one. -->
  <target name="archive-classes">
    <property name="scratch" location="${project.build.directory}/training"/>
    <delete dir="${scratch}"/>
    <mkdir dir="${scratch}"/>
    <exec executable="${java.home}/bin/java" output="${scratch}/output.txt" resultproperty="status" timeout="120000"
          failifexecutionfails="false">
      <arg value="@${package}/lib/java.options"/>
      <arg value="-XX:TieredStopAtLevel=1"/>
      <arg value="-XX:ArchiveClassesAtExit=${scratch}/classes.jsa"/>
      <arg value="-cp"/>
      <arg file="${package}/lib/boot.jar"/>
      <arg value="gomoku.runtime.boot.TrainingRun"/>
      <arg file="${package}"/>
      <arg file="${scratch}/home"/>
    </exec>
    <condition property="trained">
      <equals arg1="${status}" arg2="0"/>
    </condition>
    <move file="${scratch}/classes.jsa" todir="${package}/lib" failonerror="false" if:true="${trained}"/>
  </target>
</project>
