#include "editor/cli/command.h"
#include "editor/formats/level_file.h"

#include <QFileInfo>

namespace waymark {
namespace {

int convert(const Call &call) {
    const QString out = call.files().back();
    const QString format = call.has("to") ? call.texts("to").back() : QFileInfo(out).suffix();
    if (format.compare("waymark", Qt::CaseInsensitive) != 0)
        throw WrongCall("cannot write the format \"" + format + "\"; end OUT in .waymark, or give --to waymark");
    saveLevel(loadLevel(call.files().front()), out);
    return 0;
}

} // namespace

Command convertCommand() {
    return {"convert",
            "Read a level and write it again as the editor would.",
            {"IN", "OUT"},
            {{"to", "The format to write, if OUT's ending does not say: waymark.", "FORMAT"}},
            convert};
}

} // namespace waymark
