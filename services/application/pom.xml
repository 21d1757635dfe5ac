<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.precedent</groupId>
    <artifactId>precedent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>precedent-application</artifactId>
  <description>Use cases, and the one place that checks permissions</description>

  <dependencies>
    <dependency>
      <groupId>dev.precedent</groupId>
      <artifactId>precedent-reader</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.precedent</groupId>
      <artifactId>precedent-search</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.precedent</groupId>
      <artifactId>precedent-store</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.github.ben-manes.caffeine</groupId>
      <artifactId>caffeine</artifactId>
    </dependency>
    <dependency>
      <groupId>com.nimbusds</groupId>
      <artifactId>nimbus-jose-jwt</artifactId>
    </dependency>
  </dependencies>
</project>
