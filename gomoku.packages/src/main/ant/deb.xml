<?xml version="1.0" encoding="UTF-8"?>
<!--
  The Debian package: the application in /opt/gomoku, and the files of src/main/debian. It needs no install scripts,
  because dpkg's triggers refresh menus, icons and file types. Those that jpackage writes fail without a desktop.
-->
<project>
  <property name="tree" location="${work}/deb"/>
  <condition property="debian">
    <and>
      <os name="linux"/>
      <available file="/usr/bin/dpkg-shlibdeps"/>
    </and>
  </condition>

  <target name="deb" if="debian">
    <move file="${image}/gomoku" tofile="${tree}/opt/gomoku"/>
    <mkdir dir="${tree}/usr/bin"/>
    <symlink link="${tree}/usr/bin/gomoku" resource="/opt/gomoku/bin/gomoku"/>
    <symlink link="${tree}/usr/bin/pbrain-gomoku" resource="/opt/gomoku/bin/pbrain-gomoku"/>
    <copy file="${sources}/icons/gomoku.png" todir="${tree}/usr/share/icons/hicolor/256x256/apps"/>

    <antcall target="deb-files"/>
    <!-- Whatever the builder's umask, everybody may read the files and only root may change them. -->
    <exec executable="chmod" dir="${tree}" failonerror="true">
      <arg line="-R u=rwX,go=rX ."/>
    </exec>
    <exec executable="dpkg-deb" failonerror="true">
      <arg line="--root-owner-group -Zgzip --build"/>
      <arg file="${tree}"/>
      <arg file="${dist}"/>
    </exec>
  </target>

  <target name="deb-files">
    <exec executable="dpkg" outputproperty="architecture" failonerror="true">
      <arg value="--print-architecture"/>
    </exec>
    <exec executable="du" dir="${tree}" outputproperty="usage" failonerror="true">
      <arg line="-sk ."/>
    </exec>
    <!-- Which system libraries a Java needs depends on who built it. The tool insists on a debian/control. -->
    <touch file="${work}/debian/control" mkdirs="true"/>
    <apply executable="dpkg-shlibdeps" dir="${work}" parallel="true" outputproperty="needs"
           error="${work}/dpkg-shlibdeps.txt" failonerror="true">
      <arg line="-O --ignore-missing-info -lruntime/lib -lruntime/lib/server"/>
      <fileset dir="${runtime}" includes="**/*.so"/>
    </apply>

    <copy todir="${tree}" encoding="UTF-8">
      <fileset dir="${sources}/debian"/>
      <filterchain>
        <expandproperties/>
        <!-- Leaves the bare values of what du and dpkg-shlibdeps printed. -->
        <tokenfilter>
          <replaceregex pattern="\t\.$|shlibs:Depends=" replace=""/>
        </tokenfilter>
      </filterchain>
    </copy>
  </target>
</project>
