package org.boolfault.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** Starts and times other processes, in a scratch folder. The properties come from scripts/bench/run. */
final class Commands {
    static final Path ROOT = Path.of(System.getProperty("bench.root"));
    static final Path WORK = Path.of(System.getProperty("bench.work"));
    static final Path PACKAGE = ROOT.resolve("target/launcher/current");
    static final String LAUNCHER = PACKAGE.resolve("bin/boolfault").toString();
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    static final String NO_PYTHON = "skipped: needs micromamba";
    private static final String PYTHON = System.getProperty("bench.python");
    private static final int PATIENCE = 600;

    /** The status is -1 for a process that was stopped at its time limit. */
    record Exit(int status, double seconds, String output, String errors) {
        /** A failure must never pass for a quick result. */
        Exit showing(String expected) {
            if (status != 0 || !output.contains(expected)) {
                throw new IllegalStateException("A measured command failed: " + this);
            }
            return this;
        }

        double[] numbers() {
            return Pattern.compile(" ")
                    .splitAsStream(showing("").output.strip())
                    .mapToDouble(Double::parseDouble)
                    .toArray();
        }
    }

    private Commands() {}

    static Exit run(List<String> command) throws IOException, InterruptedException {
        return run(command, PATIENCE);
    }

    static Exit run(List<String> command, int mostSeconds) throws IOException, InterruptedException {
        Path output = WORK.resolve("stdout");
        Path errors = WORK.resolve("stderr");
        var builder = new ProcessBuilder(command)
                .directory(WORK.toFile())
                .redirectOutput(output.toFile())
                .redirectError(errors.toFile());
        long start = System.nanoTime();
        Process process = builder.start();
        process.getOutputStream().close();
        boolean finished = process.waitFor(mostSeconds, TimeUnit.SECONDS);
        double seconds = (System.nanoTime() - start) / 1e9;
        int status = process.destroyForcibly().waitFor();
        return new Exit(finished ? status : -1, seconds, Files.readString(output), Files.readString(errors));
    }

    /** A class of this module in a JVM of its own, with the packaged jar as its library. */
    static List<String> java(List<String> options, Class<?> main, List<String> arguments) {
        var command = new ArrayList<>(List.of(JAVA, "-cp"));
        command.add(ROOT.resolve("scripts/bench/target/classes") + ":" + PACKAGE.resolve("lib/boolfault.jar"));
        command.addAll(options);
        command.add(main.getName());
        command.addAll(arguments);
        return command;
    }

    static boolean hasPython() {
        return !PYTHON.isEmpty();
    }

    /** The numbers of one of the measurements in probes.py. */
    static double[] probe(String... arguments) throws IOException, InterruptedException {
        var command = new ArrayList<>(
                List.of(PYTHON, ROOT.resolve("scripts/bench/probes.py").toString()));
        command.addAll(List.of(arguments));
        return run(command).numbers();
    }

    /** Returns the file's path. */
    static String file(String name, List<String> lines) throws IOException {
        return Files.write(WORK.resolve(name), lines).toString();
    }
}
