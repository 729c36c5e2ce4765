<?xml version="1.0" encoding="UTF-8"?>
<!-- Lays out the bundles that gomoku.bndrun resolved as the package, gomoku.runtime/target/gomoku. -->
<project default="package">
  <import file="macros.xml"/>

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
    <add-sqlite package="${staged}" native="${sqlite.native}"/>
    <unpack-notices package="${staged}" folder="lib" jar="felix"/>
    <unpack-notices package="${staged}" jar="org.apache.felix.scr"/>
    <unpack-notices package="${staged}" jar="org.osgi.service.component"/>
    <unpack-notices package="${staged}" jar="org.osgi.util.function"/>
    <unpack-notices package="${staged}" jar="org.osgi.util.promise"/>
    <unpack-notices package="${staged}" jar="org.eclipse.swt"/>

    <add-gogo part="runtime"/>
    <add-gogo part="shell"/>
    <add-gogo part="command"/>

    <copy todir="${staged}">
      <fileset dir="src/main/package"/>
    </copy>
    <chmod dir="${staged}" includes="gomoku pbrain-gomoku" perm="755"/>

    <mkdir dir="${staged}/sdk"/>
    <zip destfile="${staged}/sdk/gomoku.api-sources.jar" basedir="../gomoku.api/src/main/java"/>
    <copy todir="${staged}/sdk/examples">
      <fileset dir="../examples" excludes="*/classes/** */*.jar **/target/**"/>
    </copy>
    <chmod dir="${staged}/sdk/examples" includes="*/build" perm="755"/>

    <!-- New files take the place of the old ones, so a game that is running keeps the jars it has open. -->
    <delete dir="${package}"/>
    <move file="${staged}" tofile="${package}"/>
    <archive-classes package="${package}" java="${java.home}/bin/java"/>
    <touch file="${package}.built" datetime="${build.started}" pattern="${maven.build.timestamp.format}"/>
  </target>

  <!-- Apart from the other bundles, since only a start with the shell installs these. -->
  <macrodef name="add-gogo">
    <attribute name="part"/>
    <sequential>
      <copy file="${org.apache.felix:org.apache.felix.gogo.@{part}:jar}"
            tofile="${staged}/console/org.apache.felix.gogo.@{part}.jar"/>
      <unpack-notices package="${staged}" folder="console" jar="org.apache.felix.gogo.@{part}"/>
    </sequential>
  </macrodef>
</project>
