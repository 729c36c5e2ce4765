<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>gomoku</groupId>
    <artifactId>gomoku</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>gomoku.study</artifactId>
  <name>Study</name>
  <description>Variations, analysis, review and puzzles, for every front end.</description>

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
      <artifactId>gomoku.rules.openings</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>gomoku</groupId>
      <artifactId>gomoku.ai.basic</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>gomoku</groupId>
      <artifactId>gomoku.ai.minimax</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>gomoku</groupId>
      <artifactId>gomoku.records</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
