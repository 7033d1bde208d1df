@echo off
rem Runs the Wander that is installed around this file, with every jar in its plugins folder.
rem JAVA_HOME picks the JDK, WANDER_OPTS adds JVM options, and WANDER_PLUGINS is a class path of more plugin jars.
rem There are no blocks in brackets here, since a path such as "Program Files (x86)" would end one.
setlocal EnableExtensions DisableDelayedExpansion

set "wander_java=java.exe"
if defined JAVA_HOME set "wander_java=%JAVA_HOME%\bin\java.exe"
if defined JAVA_HOME if not exist "%wander_java%" goto missing
if not defined JAVA_HOME where /q java.exe || goto missing

set "wander_path=%~dp0..\lib\wander.jar;%~dp0..\plugins\*"
if defined WANDER_PLUGINS set "wander_path=%wander_path%;%WANDER_PLUGINS%"

"%wander_java%" -XX:+DisplayVMOutputToStderr %WANDER_OPTS% -cp "%wander_path%" org.wander.cli.Main %*
exit /b %ERRORLEVEL%

:missing
>&2 echo wander: cannot find "%wander_java%"; put Java 25 or later on the PATH, or its folder in JAVA_HOME
exit /b 2
