<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.precedent</groupId>
    <artifactId>precedent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>precedent-read</artifactId>
  <description>The read verb, which joins the command line's file formats to the reader</description>

  <dependencies>
    <dependency>
      <groupId>dev.precedent</groupId>
      <artifactId>precedent-reader</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.precedent</groupId>
      <artifactId>precedent-cli</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <finalName>precedent-read</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.5.0</version>
        <configuration>
          <archive>
            <manifest>
              <mainClass>dev.precedent.read.ReadVerb</mainClass>
              <addClasspath>true</addClasspath>
              <classpathPrefix>lib/</classpathPrefix>
            </manifest>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
