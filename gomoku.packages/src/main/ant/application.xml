<?xml version="1.0" encoding="UTF-8"?>
<!-- The application: this platform's portable package and a Java of its own, put together by jpackage. -->
<project xmlns:if="ant:if" xmlns:unless="ant:unless">
  <!-- Plug-ins may use all of Java SE. The other modules are found at run time, so no tool can tell the need:
       GBK and Big5 in game files, TLS for network play, the engine's vector code, Chinese dates, Felix's Unsafe. -->
  <property name="modules"
            value="java.se,jdk.charsets,jdk.crypto.ec,jdk.incubator.vector,jdk.localedata,jdk.unsupported,jdk.zipfs"/>
  <property name="input" location="${work}/input"/>
  <property name="runtime" location="${work}/runtime"/>
  <property name="image" location="${work}/image"/>

  <condition property="linux">
    <os name="linux"/>
  </condition>
  <condition property="macos">
    <os family="mac"/>
  </condition>
  <condition property="windows">
    <os family="windows"/>
  </condition>

  <target name="application" depends="runtime, image, linux-launchers">
    <property name="archive" location="${dist}/${release}-${platform}-with-java"/>
    <zip destfile="${archive}.zip" basedir="${image}" if:set="windows"/>
    <!-- Ant's own tar knows neither links nor which files are programs. -->
    <exec executable="tar" dir="${image}" failonerror="true" unless:set="windows">
      <arg line="--owner=0 --group=0" if:set="linux"/>
      <arg value="-czf"/>
      <arg file="${archive}.tar.gz"/>
      <arg value="${application.folder}"/>
    </exec>
  </target>

  <!-- jpackage's own runtime would lack bin/java, which the scripts and the watchdog of hosted engines start. -->
  <target name="runtime">
    <exec executable="${java.home}/bin/javac" failonerror="true">
      <arg value="-d"/>
      <arg file="${work}/launcher"/>
      <arg file="${sources}/module/module-info.java"/>
      <arg file="${sources}/java/gomoku/packages/launcher/Launcher.java"/>
    </exec>
    <exec executable="${java.home}/bin/jlink" dir="${work}" failonerror="true">
      <arg line="--module-path launcher --add-modules ${modules},gomoku.launcher --include-locales en,zh"/>
      <arg line="--strip-java-debug-attributes --no-header-files --no-man-pages --output"/>
      <arg file="${runtime}"/>
    </exec>
    <exec executable="${runtime}/bin/java" output="${work}/class-archive.txt" failonerror="true">
      <arg value="-Xshare:dump"/>
    </exec>
  </target>

  <target name="image">
    <property name="application.name" value="gomoku" if:set="linux"/>
    <property name="application.name" value="Gomoku"/>
    <property name="application.folder" value="Gomoku.app" if:set="macos"/>
    <property name="application.folder" value="${application.name}"/>
    <property name="icon" value="gomoku.icns" if:set="macos"/>
    <property name="icon" value="gomoku.ico" if:set="windows"/>
    <property name="icon" value="gomoku.png"/>
    <property name="runtime.home" value="runtime/Contents/Home" if:set="macos"/>
    <property name="runtime.home" value="runtime"/>

    <move file="${work}/${platform}" tofile="${input}"/>
    <echo file="${input}/lib/own-java" message="../../${runtime.home}/bin/java${line.separator}"/>
    <jar destfile="${input}/lib/boot.jar" update="true">
      <manifest>
        <attribute name="Main-Class" value="gomoku.packages.launcher.Launcher"/>
      </manifest>
    </jar>
    <archive-classes package="${input}" java="${runtime}/bin/java"/>
    <load-options property="usual.options" file="${input}/lib/java.options"/>
    <!-- jpackage puts every jar that it is given on the class path, where bundles do not belong. -->
    <property name="java.options"
              value="${usual.options} -Djava.class.path=$APPDIR/lib/boot.jar -XX:SharedArchiveFile=$APPDIR/lib/classes.jsa"/>
    <load-options property="brain.options" file="${input}/lib/brain.options"/>
    <propertyfile file="${work}/pbrain.properties">
      <entry key="java-options" value="${java.options} ${brain.options} -Dgomoku.command=brain"/>
      <entry key="win-console" value="true"/>
    </propertyfile>

    <exec executable="${java.home}/bin/jpackage" dir="${work}" failonerror="true">
      <arg line="--type app-image --name ${application.name} --app-version ${project.version} --vendor Gomoku"/>
      <arg line="--input input --main-jar lib/boot.jar --runtime-image runtime --dest image"/>
      <arg line="--add-launcher pbrain-gomoku=pbrain.properties"/>
      <arg line="--java-options '${java.options}'"/>
      <arg line="--java-options -XstartOnFirstThread" if:set="macos"/>
      <arg value="--icon"/>
      <arg file="${sources}/icons/${icon}"/>
    </exec>
  </target>

  <!-- The scripts take the place of jpackage's launchers, which cannot open a Chinese path in an ASCII locale, and
       pass over GOMOKU_JAVA_OPTIONS. -->
  <target name="linux-launchers" if="linux">
    <symlink link="${image}/gomoku/bin/gomoku" resource="../lib/app/gomoku" overwrite="true"/>
    <symlink link="${image}/gomoku/bin/pbrain-gomoku" resource="../lib/app/pbrain-gomoku" overwrite="true"/>
    <delete>
      <fileset dir="${image}/gomoku/lib" includes="libapplauncher.so pbrain-gomoku.png app/*.cfg"/>
    </delete>
  </target>

  <!-- Reads a file of JVM options into one line, since jpackage's launchers do not read such files. -->
  <macrodef name="load-options">
    <attribute name="property"/>
    <attribute name="file"/>
    <sequential>
      <loadfile property="@{property}" srcfile="@{file}">
        <filterchain>
          <linecontainsregexp>
            <regexp pattern="^-"/>
          </linecontainsregexp>
          <prefixlines prefix=" "/>
          <striplinebreaks/>
        </filterchain>
      </loadfile>
    </sequential>
  </macrodef>
</project>
