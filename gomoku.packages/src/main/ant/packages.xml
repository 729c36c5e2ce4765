<?xml version="1.0" encoding="UTF-8"?>
<!-- Makes what users download. Each step starts from the result of the one before. -->
<project>
  <property name="checkout" location=".."/>
  <property name="sources" location="src/main"/>
  <property name="work" location="${project.build.directory}/work"/>
  <property name="release" value="gomoku-${project.version}"/>

  <import file="${checkout}/cnf/macros.xml"/>
  <import file="archives.xml"/>
  <import file="application.xml"/>
  <import file="deb.xml"/>

  <target name="everything" depends="archives, application, deb"/>
</project>
