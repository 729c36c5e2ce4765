<?xml version="1.0" encoding="UTF-8"?>
<!-- What a package needs out of the jars of its libraries. -->
<project>
  <macrodef name="unpack-notices">
    <attribute name="package"/>
    <attribute name="folder" default="bundles"/>
    <attribute name="jar"/>
    <sequential>
      <unzip src="@{package}/@{folder}/@{jar}.jar" dest="@{package}/licenses/@{jar}">
        <patternset includes="META-INF/LICENSE* META-INF/NOTICE* about.html about_files/*"/>
        <regexpmapper from="^(META-INF/)?(.*)$" to="\2"/>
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
</project>
