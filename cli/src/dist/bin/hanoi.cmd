@echo off
rem Runs hanoi.jar, from beside this file or from ..\lib. The Unix launcher explains the flags.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -fullversion >nul 2>&1
if errorlevel 1 (
  >&2 echo hanoi: Java 17 or later is needed, on PATH or in JAVA_HOME
  exit /b 3
)

set "JAR=%~dp0hanoi.jar"
if not exist "%JAR%" set "JAR=%~dp0..\lib\hanoi.jar"

set "TUNING="
if not defined JAVA_TOOL_OPTIONS if not defined JDK_JAVA_OPTIONS if not defined _JAVA_OPTIONS set "TUNING=-XX:+UseSerialGC -Xms18m -Xmn12m -XX:SurvivorRatio=4 -XX:TargetSurvivorRatio=90 -XX:-UsePerfData"

"%JAVA%" %TUNING% -XX:ErgoHeapSizeLimit=256m -XX:MaxNewSize=10m -Xlog:all=off -XX:+DisplayVMOutputToStderr -Dsun.misc.unsafe.memory.access=allow -jar "%JAR%" %*
set "CODE=%ERRORLEVEL%"
if not "%CODE%"=="1" exit /b %CODE%
if /i not "%~1 %~2"=="checker testlib" exit /b 1
"%JAVA%" -jar "%JAR%" --version >nul 2>&1
if errorlevel 1 exit /b 3
exit /b 1
