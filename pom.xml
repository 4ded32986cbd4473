<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>hanoi</groupId>
  <artifactId>hanoi-parent</artifactId>
  <version>0.5.0</version>
  <packaging>pom</packaging>
  <name>Hanoi</name>
  <description>A fast and trustworthy Tower of Hanoi engine.</description>

  <modules>
    <module>core</module>
    <module>formats</module>
    <module>bench</module>
    <module>cli</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <errorprone.version>2.42.0</errorprone.version>
    <formatter.version>1.28.0</formatter.version>
    <jackson.version>3.3.0</jackson.version>
    <jmh.version>1.37</jmh.version>
    <lang.version>3.22.0</lang.version>
    <!-- Tests run in two JVMs. Each has its own temporary folder, and so its own JMH lock. Its
         name has a space, so that every build tries the tests on such a path. -->
    <forkCount>2</forkCount>
    <test.folder>${project.build.directory}/tests ${surefire.forkNumber}</test.folder>
    <test.flags>-XX:+UseSerialGC -Xmn256m -Djava.io.tmpdir="${test.folder}" -Dsun.misc.unsafe.memory.access=allow</test.flags>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.5</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-lang3</artifactId>
      <version>${lang.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.1.4</version>
          <!-- At the end, the sources and the Javadoc of the same phase have been attached. -->
          <configuration>
            <installAtEnd>true</installAtEnd>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.16.0</version>
          <configuration>
            <compilerArgs>
              <!-- Bootstrapping invokedynamic for "a" + b would slow every start. -->
              <arg>-XDstringConcat=inline</arg>
            </compilerArgs>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.5.5</version>
          <configuration>
            <!-- In JVMs that live for seconds, the optimising compiler would take half the time. -->
            <argLine>${test.flags} -XX:TieredStopAtLevel=1</argLine>
            <!-- Tests quote the system's own messages, such as "No such file or directory". -->
            <environmentVariables><LANGUAGE>en</LANGUAGE></environmentVariables>
            <!-- With -Dtest, most modules lack the test that is named. -->
            <failIfNoSpecifiedTests>false</failIfNoSpecifiedTests>
            <useModulePath>false</useModulePath>
            <workingDirectory>${test.folder}</workingDirectory>
            <properties>
              <configurationParameters>jqwik.reporting.onlyfailures = true</configurationParameters>
            </properties>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-source-plugin</artifactId>
          <version>3.4.0</version>
          <executions>
            <execution>
              <phase>install</phase>
              <goals><goal>jar-no-fork</goal></goals>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-javadoc-plugin</artifactId>
          <version>3.12.0</version>
          <configuration>
            <doclint>all,-missing</doclint>
            <quiet>true</quiet>
            <detectOfflineLinks>false</detectOfflineLinks>
          </configuration>
          <executions>
            <execution>
              <phase>install</phase>
              <goals><goal>jar</goal></goals>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-shade-plugin</artifactId>
          <version>3.6.2</version>
          <configuration>
            <createDependencyReducedPom>false</createDependencyReducedPom>
            <filters>
              <filter>
                <artifact>*:*</artifact>
                <excludes>
                  <exclude>META-INF/MANIFEST.MF</exclude>
                  <exclude>META-INF/versions/**</exclude>
                  <exclude>module-info.class</exclude>
                  <!-- Here they would read as ours, or overwrite each other. They are in META-INF/third-party. -->
                  <exclude>LICENSE</exclude>
                  <exclude>THIRD-PARTY</exclude>
                  <exclude>META-INF/*LICENSE*</exclude>
                  <exclude>META-INF/NOTICE*</exclude>
                  <exclude>META-INF/AL2.0</exclude>
                  <exclude>META-INF/LGPL2.1</exclude>
                </excludes>
              </filter>
            </filters>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-dependency-plugin</artifactId>
          <version>3.11.0</version>
          <executions>
            <!-- A folder for each bundled library's notices. Those that a jar lacks are among our resources. -->
            <execution>
              <id>notices</id>
              <phase>prepare-package</phase>
              <goals><goal>unpack-dependencies</goal></goals>
              <configuration>
                <includeScope>runtime</includeScope>
                <excludeGroupIds>hanoi</excludeGroupIds>
                <includes>LICENSE,THIRD-PARTY,META-INF/*LICENSE*,META-INF/NOTICE*,META-INF/AL2.0,META-INF/LGPL2.1</includes>
                <outputDirectory>${project.build.outputDirectory}/META-INF/third-party</outputDirectory>
                <useSubDirectoryPerArtifact>true</useSubDirectoryPerArtifact>
                <stripVersion>true</stripVersion>
                <stripType>true</stripType>
                <overWriteReleases>true</overWriteReleases>
              </configuration>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <version>3.6.4</version>
        </plugin>
      </plugins>
    </pluginManagement>

    <plugins>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <version>3.11.0</version>
        <configuration>
          <java>
            <includes>
              <include>src/*/java/**/*.java</include>
              <include>solvers/*.java</include>
            </includes>
            <googleJavaFormat><version>${formatter.version}</version></googleJavaFormat>
          </java>
        </configuration>
        <executions>
          <execution>
            <goals><goal>check</goal></goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-checkstyle-plugin</artifactId>
        <version>3.6.0</version>
        <configuration>
          <configLocation>${maven.multiModuleProjectDirectory}/.mvn/checkstyle.xml</configLocation>
          <sourceDirectories>
            <sourceDirectory>${project.build.sourceDirectory}</sourceDirectory>
            <sourceDirectory>${project.basedir}/solvers</sourceDirectory>
          </sourceDirectories>
          <!-- Checkstyle cannot parse these. -->
          <excludes>**/module-info.java</excludes>
          <includeTestSourceDirectory>true</includeTestSourceDirectory>
        </configuration>
        <dependencies>
          <dependency>
            <groupId>com.puppycrawl.tools</groupId>
            <artifactId>checkstyle</artifactId>
            <version>12.3.1</version>
          </dependency>
        </dependencies>
        <executions>
          <execution>
            <goals><goal>check</goal></goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Error Prone and the formatter reach into javac, and JDK 27 has removed a field that both use.
         From there on, the build skips them. The launcher's build never runs them. -->
    <profile>
      <id>type-checks</id>
      <activation>
        <jdk>[17,27)</jdk>
        <property><name>!launcher</name></property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <!-- "processing" only reports annotations that no processor claims. -->
                    <arg>-Xlint:all,-processing</arg>
                    <arg>-Werror</arg>
                    <arg>-XDcompilePolicy=simple</arg>
                    <arg>--should-stop=ifError=FLOW</arg>
                    <arg>-Xplugin:ErrorProne -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=hanoi,solvers -XepOpt:NullAway:ExcludedFieldAnnotations=org.openjdk.jmh.annotations.Param -XepOpt:NullAway:CustomInitializerAnnotations=org.openjdk.jmh.annotations.Setup -XepOpt:NullAway:UnannotatedSubPackages=hanoi.bench.jmh_generated -XepExcludedPaths:.*/generated-sources/.*</arg>
                  </compilerArgs>
                  <annotationProcessorPaths>
                    <path>
                      <groupId>com.google.errorprone</groupId>
                      <artifactId>error_prone_core</artifactId>
                      <version>${errorprone.version}</version>
                    </path>
                    <path>
                      <groupId>com.uber.nullaway</groupId>
                      <artifactId>nullaway</artifactId>
                      <version>0.14.4</version>
                    </path>
                  </annotationProcessorPaths>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>no-formatter</id>
      <activation>
        <jdk>[27,)</jdk>
      </activation>
      <properties>
        <spotless.skip>true</spotless.skip>
      </properties>
    </profile>
    <!-- No version of the formatter runs on both JDK 17 and JDK 25. -->
    <profile>
      <id>newer-formatter</id>
      <activation>
        <jdk>[21,)</jdk>
      </activation>
      <properties>
        <formatter.version>1.30.0</formatter.version>
      </properties>
    </profile>
  </profiles>
</project>
