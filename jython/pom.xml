<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>pigpipe</groupId>
    <artifactId>pigpipe</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>pigpipe-jython</artifactId>
  <description>Runs the functions of REGISTER ... USING jython.</description>

  <dependencies>
    <dependency>
      <groupId>pigpipe</groupId>
      <artifactId>pigpipe-operators</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.python</groupId>
      <artifactId>jython-standalone</artifactId>
      <version>2.7.4</version>
    </dependency>
  </dependencies>
</project>
