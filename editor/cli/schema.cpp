#include "core/level/schema.h"
#include "editor/cli/command.h"
#include "editor/cli/table.h"

namespace waymark {

Command schemaCommand() {
    return {"schema", "Print the JSON Schema of level files.", {}, {}, [](const Call &) {
                print(levelSchema());
                return 0;
            }};
}

} // namespace waymark
