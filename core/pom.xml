<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>hanoi</groupId>
    <artifactId>hanoi-parent</artifactId>
    <version>0.5.0</version>
  </parent>
  <artifactId>hanoi-core</artifactId>
  <description>The puzzle: solvers, plans, positions and rules.</description>

  <build>
    <plugins>
      <plugin><artifactId>maven-source-plugin</artifactId></plugin>
      <plugin><artifactId>maven-javadoc-plugin</artifactId></plugin>
    </plugins>
  </build>
</project>
