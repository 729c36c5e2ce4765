<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>gomoku</groupId>
    <artifactId>gomoku</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>gomoku.lab</artifactId>
  <name>Gomoku lab</name>
  <description>Benchmarks. Not shipped.</description>

  <properties>
    <test.compiler/>
  </properties>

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
    </dependency>
    <dependency>
      <groupId>gomoku</groupId>
      <artifactId>gomoku.rules.gomoku</artifactId>
    </dependency>
    <dependency>
      <groupId>gomoku</groupId>
      <artifactId>gomoku.rules.renju</artifactId>
    </dependency>
    <dependency>
      <groupId>gomoku</groupId>
      <artifactId>gomoku.engine</artifactId>
    </dependency>
    <dependency>
      <groupId>gomoku</groupId>
      <artifactId>gomoku.rules.openings</artifactId>
    </dependency>
    <dependency>
      <groupId>gomoku</groupId>
      <artifactId>gomoku.ai.basic</artifactId>
    </dependency>
    <dependency>
      <groupId>gomoku</groupId>
      <artifactId>gomoku.ai.minimax</artifactId>
    </dependency>
    <dependency>
      <groupId>gomoku</groupId>
      <artifactId>gomoku.records</artifactId>
    </dependency>
    <dependency>
      <groupId>gomoku</groupId>
      <artifactId>gomoku.sound</artifactId>
    </dependency>
    <dependency>
      <groupId>gomoku</groupId>
      <artifactId>gomoku.ui.console</artifactId>
    </dependency>
    <dependency>
      <groupId>gomoku</groupId>
      <artifactId>gomoku.ui.swt</artifactId>
    </dependency>
    <dependency>
      <groupId>gomoku</groupId>
      <artifactId>gomoku.gomocup</artifactId>
    </dependency>
    <dependency>
      <groupId>gomoku</groupId>
      <artifactId>gomoku.arena</artifactId>
    </dependency>
    <dependency>
      <groupId>gomoku</groupId>
      <artifactId>gomoku.study</artifactId>
    </dependency>
    <dependency>
      <groupId>gomoku</groupId>
      <artifactId>gomoku.net</artifactId>
    </dependency>
    <dependency>
      <groupId>gomoku</groupId>
      <artifactId>gomoku.runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
  </dependencies>
</project>
