#include "editor/cli/command_line.h"

#include "core/level/error.h"
#include "editor/cli/command.h"
#include "editor/cli/table.h"

#include <QFileInfo>
#include <QGuiApplication>

#include <cstdio>

namespace waymark {
namespace {

std::vector<Command> commands() {
    std::vector all{infoCommand(),  sampleCommand(), bakeCommand(),    simulateCommand(), pathCommand(),
                    checkCommand(), sweepCommand(),  convertCommand(), renderCommand()};
    for (Command &command : all)
        command.options.append({"level", "The level to take from an LDtk project.", "NAME"});
    all.push_back(schemaCommand());
    return all;
}

QString helpRow(const QString &call, const QString &meaning) {
    return "  " + call.leftJustified(26) + ' ' + meaning + '\n';
}

QString commandList() {
    QString list;
    for (const Command &command : commands())
        list += helpRow(command.name + ' ' + command.files.join(' '), command.summary);
    return list;
}

QString generalHelp() {
    return "Waymark: design and preview movement for 2D games.\n\n"
           "Usage: waymark [FILE]          Open the editor.\n"
           "       waymark COMMAND ...     Run a command, with no display.\n"
           "       waymark COMMAND --help  Show its options.\n"
           "       waymark --version\n\nCommands:\n" +
           commandList() + "\nExit status: 0 done, 1 bad input or a failed check, 2 a wrong call.\n";
}

QString helpOf(const Command &command) {
    QString help =
        command.summary + "\n\nUsage: waymark " + command.name + ' ' + command.files.join(' ') + " [OPTIONS]\n\n";
    for (const QCommandLineOption &option : command.options)
        help += helpRow("--" + option.names().front() + ' ' + option.valueName(), option.description());
    return help;
}

int run(const Command &command, int &argc, char **argv) {
    // Commands work alike with a display and without one.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    QStringList arguments;
    for (const char *argument : std::span(argv, argc).subspan(1))
        arguments << QString::fromLocal8Bit(argument);

    QCommandLineParser parser;
    parser.addOptions(command.options);
    parser.addOption({{"h", "help"}, "Show this help."});
    if (!parser.parse(arguments))
        throw WrongCall(parser.errorText());
    if (parser.isSet("help")) {
        print(helpOf(command).toStdString());
        return 0;
    }
    const qsizetype given = parser.positionalArguments().size();
    if (given < command.files.size() || (given > command.files.size() && !command.files.join(' ').endsWith("...")))
        throw WrongCall(command.name + " takes " + (command.files.empty() ? "no file" : command.files.join(' ')));

    std::optional<QGuiApplication> application;
    if (command.paints) {
        qInstallMessageHandler([](QtMsgType, const QMessageLogContext &, const QString &) {}); // ours say it better
        argc = 1;
        application.emplace(argc, argv);
    }
    return command.run(Call(parser));
}

std::optional<int> dispatch(int &argc, char **argv) {
    if (argc < 2)
        return std::nullopt;
    const QString first = QString::fromLocal8Bit(argv[1]);
    for (const Command &command : commands())
        if (command.name == first)
            return run(command, argc, argv);
    if (first == "--help" || first == "-h" || first == "help")
        print(generalHelp().toStdString());
    else if (first == "--version")
        print("waymark " WAYMARK_VERSION "\n");
    else if (first.startsWith('-'))
        throw WrongCall("unknown option " + first);
    else if (argc > 2 || (!QFileInfo::exists(first) && !first.contains('.')))
        throw WrongCall(QFileInfo::exists(first) ? "the editor opens one file" : "unknown command \"" + first + '"');
    else
        return std::nullopt;
    return 0;
}

} // namespace

std::optional<int> runCommandLine(int &argc, char **argv) {
    try {
        const std::optional<int> status = dispatch(argc, argv);
        if (std::fflush(stdout) != 0)
            throw Error("standard output", "", "cannot be written");
        return status;
    } catch (const WrongCall &fault) {
        std::fprintf(stderr, "waymark: %s\nSee waymark --help.\n", fault.what());
        return 2;
    } catch (const Error &fault) {
        std::fflush(stdout);
        std::fprintf(stderr, "waymark: %s\n", fault.what());
    } catch (const std::bad_alloc &) {
        std::fputs("waymark: there is not enough memory for this level\n", stderr);
    }
    return 1;
}

QString noDisplayMessage() {
    return "waymark: the editor needs a display, and none could be opened.\nThese commands need none:\n" +
           commandList();
}

} // namespace waymark
