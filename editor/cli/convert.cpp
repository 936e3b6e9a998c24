#include "editor/cli/command.h"
#include "editor/cli/table.h"
#include "editor/formats/registry.h"

namespace waymark {
namespace {

QString formatNames() {
    QStringList names;
    for (const Format &format : formats())
        if (format.write != nullptr)
            names << format.name;
    return names.join(", ");
}

int convert(const Call &call) {
    const QString out = call.files().back();
    const Format *format = formatToWrite(out, call.texts("to").value(0));
    if (format == nullptr)
        throw WrongCall("give --to and one of " + formatNames());
    const Import in = importFile(call.files().front(), call.importOptions());
    for (const std::vector<std::string> &notes :
         {in.notes, exportFile(in.level, out, *format, call.texts("route").value(0).toStdString())})
        for (const std::string &note : notes)
            print(note + '\n');
    return 0;
}

} // namespace

Command convertCommand() {
    return {"convert",
            "Write a level in another format, and list what is lost.",
            {"IN", "OUT"},
            {{"to", "If OUT's ending does not say: " + formatNames() + '.', "FORMAT"},
             {"route", "The one to write, where a format holds only one.", "NAME"}},
            convert};
}

} // namespace waymark
