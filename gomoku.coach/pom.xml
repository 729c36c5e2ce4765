<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>gomoku</groupId>
    <artifactId>gomoku</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>gomoku.coach</artifactId>
  <name>Coach</name>
  <description>Warns before an oversight, and keeps the user's record and rating.</description>

  <dependencies>
    <dependency>
      <groupId>gomoku</groupId>
      <artifactId>gomoku.api</artifactId>
    </dependency>
    <dependency>
      <groupId>gomoku</groupId>
      <artifactId>gomoku.support</artifactId>
    </dependency>
    <dependency>
      <groupId>gomoku</groupId>
      <artifactId>gomoku.testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>gomoku</groupId>
      <artifactId>gomoku.engine</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>gomoku</groupId>
      <artifactId>gomoku.rules.gomoku</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>gomoku</groupId>
      <artifactId>gomoku.rules.renju</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>gomoku</groupId>
      <artifactId>gomoku.records</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>gomoku</groupId>
      <artifactId>gomoku.library</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
