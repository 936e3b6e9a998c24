#include "core/analysis/problems.h"
#include "core/level/error.h"
#include "editor/cli/command.h"
#include "editor/cli/table.h"

namespace waymark {
namespace {

int check(const Call &call) {
    const std::optional<std::size_t> mostLeaks = call.whole("max-leaks");
    std::optional<Table> json;
    if (call.has("json")) {
        print("{\"problems\": ");
        json.emplace(Table::Style::JsonList, std::vector<std::string>{"file", "kind", "place", "message"});
    }

    std::vector<Error> faults;
    for (const QString &path : call.files()) {
        const std::string file = path.toStdString();
        std::vector<Problem> problems;
        try {
            problems = problemsOf(simulate(call.level(path), {.keepHistory = false}), mostLeaks);
        } catch (const Error &fault) { // the other files still get checked
            problems = {{"unreadable", fault.place(), fault.cause(), {}}};
        }
        for (const Problem &problem : problems) {
            faults.emplace_back(file, problem.place, problem.message);
            if (json)
                json->add({file, std::string(problem.kind), problem.place, problem.message});
            else
                print(std::string(faults.back().what()) + '\n');
        }
        if (problems.empty() && !json)
            print(file + ": no problems\n");
    }
    if (json) {
        json->finish();
        print("}\n");
    }
    if (faults.empty())
        return 0;
    throw Error("", "",
                faults.front().what() +
                    (faults.size() > 1 ? " (and " + std::to_string(faults.size() - 1) + " more)" : ""));
}

} // namespace

Command checkCommand() {
    return {"check",
            "List each level's problems, and fail if it has any.",
            {"FILE..."},
            {{"max-leaks", "Fail if more units leak. Without it, only if they use up the lives.", "N"}, jsonOption()},
            check};
}

} // namespace waymark
