@echo off
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

rem The default collector and heap would take hundreds of MB. The user's own choice of either wins.
set "GC=-XX:+UseSerialGC"
set "HEAP=-Xms16m -Xmn8m -Xmx48m"
call :given "+UseSerialGC +UseParallelGC +UseG1GC +UseZGC +UseShenandoahGC +UseEpsilonGC" && set "GC="
call :given ".Xm[nsx] HeapSize= NewSize= RAM.*=" && set "HEAP="

"%JAVA%" -XX:+IgnoreUnrecognizedVMOptions %GC% %HEAP% -XX:-UsePerfData -Xlog:disable -XX:+DisplayVMOutputToStderr -Dsun.misc.unsafe.memory.access=allow -jar "%~dp0..\lib\hanoi.jar" %*
exit /b %ERRORLEVEL%

rem Succeeds if the JVM's option variables match one of these patterns.
:given
(set JAVA_TOOL_OPTIONS & set JDK_JAVA_OPTIONS & set _JAVA_OPTIONS) 2>nul | findstr /r %1 >nul
exit /b
