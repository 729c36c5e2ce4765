<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>gomoku</groupId>
    <artifactId>gomoku</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>gomoku.packages</artifactId>
  <name>Gomoku packages</name>
  <description>The archives and installers that users get, made from the package of gomoku.runtime.</description>

  <properties>
    <!-- There is no code here but the tests. -->
    <bnd.skip>true</bnd.skip>
    <dist>${project.build.directory}/dist</dist>
    <goal>archives</goal>
    <excludedGroups>application</excludedGroups>
  </properties>

  <dependencies>
    <dependency>
      <groupId>gomoku</groupId>
      <artifactId>gomoku.runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>gomoku</groupId>
      <artifactId>gomoku.testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.eclipse.platform</groupId>
      <artifactId>org.eclipse.swt.gtk.linux.x86_64</artifactId>
      <version>${swt.version}</version>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.eclipse.platform</groupId>
      <artifactId>org.eclipse.swt.gtk.linux.aarch64</artifactId>
      <version>${swt.version}</version>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.eclipse.platform</groupId>
      <artifactId>org.eclipse.swt.win32.win32.x86_64</artifactId>
      <version>${swt.version}</version>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.eclipse.platform</groupId>
      <artifactId>org.eclipse.swt.cocoa.macosx.x86_64</artifactId>
      <version>${swt.version}</version>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.eclipse.platform</groupId>
      <artifactId>org.eclipse.swt.cocoa.macosx.aarch64</artifactId>
      <version>${swt.version}</version>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <id>build-packages</id>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <ant antfile="src/main/ant/packages.xml" target="${goal}"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <forkCount>1.5C</forkCount>
          <environmentVariables>
            <!-- The tests make folders with Chinese names. -->
            <LC_ALL>C.UTF-8</LC_ALL>
          </environmentVariables>
          <systemPropertyVariables>
            <gomoku.test.quickCompiler>true</gomoku.test.quickCompiler>
            <gomoku.dist>${dist}</gomoku.dist>
            <gomoku.version>${project.version}</gomoku.version>
            <gomoku.platform>${platform}</gomoku.platform>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <!-- These tests run the packages, so they come after them. -->
          <execution>
            <id>default-test</id>
            <phase>integration-test</phase>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Adds the application with its own Java, which takes too long for every check. -->
    <profile>
      <id>application</id>
      <properties>
        <dist>${project.basedir}/../dist</dist>
        <goal>everything</goal>
        <excludedGroups/>
      </properties>
    </profile>
  </profiles>
</project>
