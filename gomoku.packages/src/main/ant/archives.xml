<?xml version="1.0" encoding="UTF-8"?>
<!-- The portable archives: the built package, with the SWT, the SQLite and the launchers of each platform. -->
<project>
  <property name="scripts" value="gomoku pbrain-gomoku"/>
  <property name="executables" value="${scripts} sdk/examples/*/build"/>

  <target name="archives">
    <delete dir="${work}" removeNotFollowedSymlinks="true"/>
    <delete dir="${dist}"/>
    <mkdir dir="${dist}"/>
    <parallel threadsPerProcessor="1">
      <unix-archive platform="linux-x86_64" fragment="org.eclipse.swt.gtk.linux.x86_64" sqlite="Linux/x86_64"/>
      <unix-archive platform="linux-aarch64" fragment="org.eclipse.swt.gtk.linux.aarch64" sqlite="Linux/aarch64"/>
      <unix-archive platform="macos-x86_64" fragment="org.eclipse.swt.cocoa.macosx.x86_64" sqlite="Mac/x86_64"/>
      <unix-archive platform="macos-aarch64" fragment="org.eclipse.swt.cocoa.macosx.aarch64" sqlite="Mac/aarch64"/>
      <sequential>
        <lay-out platform="windows-x86_64" fragment="org.eclipse.swt.win32.win32.x86_64" sqlite="Windows/x86_64" without="${scripts}"/>
        <zip destfile="${dist}/${release}-windows-x86_64.zip">
          <zipfileset dir="${work}/windows-x86_64" prefix="${release}"/>
        </zip>
      </sequential>
    </parallel>
  </target>

  <macrodef name="unix-archive">
    <attribute name="platform"/>
    <attribute name="fragment"/>
    <attribute name="sqlite"/>
    <sequential>
      <lay-out platform="@{platform}" fragment="@{fragment}" sqlite="@{sqlite}" without="*.cmd *.bat"/>
      <chmod dir="${work}/@{platform}" includes="${executables}" perm="755"/>
      <tar destfile="${dist}/${release}-@{platform}.tar.gz" compression="gzip" longfile="posix">
        <tarfileset dir="${work}/@{platform}" prefix="${release}" excludes="${executables}"/>
        <tarfileset dir="${work}/@{platform}" prefix="${release}" includes="${executables}" filemode="755"/>
      </tar>
    </sequential>
  </macrodef>

  <macrodef name="lay-out">
    <attribute name="platform"/>
    <attribute name="fragment"/>
    <attribute name="sqlite"/>
    <attribute name="without"/>
    <sequential>
      <copy todir="${work}/@{platform}">
        <fileset dir="${checkout}/gomoku.runtime/target/gomoku" excludes="@{without}">
          <!-- These serve only the machine that built them. -->
          <exclude name="bundles/${swt.fragment}.jar"/>
          <exclude name="licenses/${swt.fragment}/"/>
          <exclude name="lib/native/"/>
          <exclude name="lib/classes.jsa"/>
        </fileset>
        <fileset dir="${checkout}" includes="docs/"/>
      </copy>
      <copy file="${org.eclipse.platform:@{fragment}:jar}" tofile="${work}/@{platform}/bundles/@{fragment}.jar"/>
      <unpack-swt package="${work}/@{platform}" fragment="@{fragment}"/>
      <add-sqlite package="${work}/@{platform}" native="@{sqlite}"/>
    </sequential>
  </macrodef>
</project>
