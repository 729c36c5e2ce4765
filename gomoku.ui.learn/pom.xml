<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>gomoku</groupId>
    <artifactId>gomoku</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>gomoku.ui.learn</artifactId>
  <name>Lessons</name>
  <description>The Learn perspective: short lessons that are played on the board.</description>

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
      <artifactId>gomoku.ui.swt</artifactId>
    </dependency>
    <dependency>
      <groupId>org.eclipse.platform</groupId>
      <artifactId>${swt.fragment}</artifactId>
    </dependency>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>org.osgi.framework</artifactId>
      <version>1.10.0</version>
      <scope>provided</scope>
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
      <artifactId>gomoku.ai.minimax</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
