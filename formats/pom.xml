<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>hanoi</groupId>
    <artifactId>hanoi-parent</artifactId>
    <version>0.5.0</version>
  </parent>
  <artifactId>hanoi-formats</artifactId>
  <description>Text: judge input, printers and answer readers.</description>

  <dependencies>
    <dependency>
      <groupId>hanoi</groupId>
      <artifactId>hanoi-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
      <version>${jackson.version}</version>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>${jackson.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-csv</artifactId>
      <version>1.14.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin><artifactId>maven-source-plugin</artifactId></plugin>
      <plugin><artifactId>maven-javadoc-plugin</artifactId></plugin>
    </plugins>
  </build>

  <profiles>
    <!-- mvn -pl formats -am test -DskipTests -Dfuzz=answers -->
    <profile>
      <id>fuzz</id>
      <activation>
        <property><name>fuzz</name></property>
      </activation>
      <properties>
        <fuzz.seconds>600</fuzz.seconds>
      </properties>
      <dependencies>
        <dependency>
          <groupId>com.code-intelligence</groupId>
          <artifactId>jazzer</artifactId>
          <version>0.30.0</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>test</phase>
                <goals><goal>exec</goal></goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <classpathScope>test</classpathScope>
                  <!-- Maven has just copied the starting inputs here; the corpus grows beside them. -->
                  <workingDirectory>${project.build.testOutputDirectory}/fuzz/${fuzz}</workingDirectory>
                  <arguments>
                    <argument>-Xmx256m</argument>
                    <argument>-Dtarget=${fuzz}</argument>
                    <argument>-classpath</argument>
                    <classpath/>
                    <argument>com.code_intelligence.jazzer.Jazzer</argument>
                    <argument>--target_class=hanoi.formats.Fuzzing</argument>
                    <argument>--instrumentation_includes=hanoi.**</argument>
                    <argument>-max_total_time=${fuzz.seconds}</argument>
                    <argument>-timeout=10</argument>
                    <argument>-rss_limit_mb=2048</argument>
                    <argument>-artifact_prefix=${project.basedir}/src/test/resources/fuzz/${fuzz}/</argument>
                    <argument>.</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
