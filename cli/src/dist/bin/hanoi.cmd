@echo off
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -XX:+UseSerialGC -Xms16m -Xmn8m -XX:-UsePerfData -Xlog:disable -XX:+DisplayVMOutputToStderr -Dsun.misc.unsafe.memory.access=allow -jar "%~dp0..\lib\hanoi.jar" %*
exit /b %ERRORLEVEL%
