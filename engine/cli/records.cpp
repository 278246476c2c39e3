#include "cli/commands.hpp"
#include "notation/fen.hpp"
#include "notation/pgn_reader.hpp"
#include "notation/pgn_writer.hpp"
#include "rules/text.hpp"
#include "script/variant_loader.hpp"

namespace wc::cli {
namespace {

/// Prints what `textOf` makes of each game, and reports the bad ones.
template <typename TextOf>
int printGames(const Context& context, const RecordOptions& options, TextOf textOf) {
    PgnReader reader = PgnReader::ofFile(
        options.file, installedVariants(context.folders),
        options.variant ? loadVariant(context.folders, *options.variant) : nullptr);
    int code = 0;
    while (context.out) {
        try {
            const std::optional<Record> record = reader.next();
            if (!record) break;
            for (const std::string& warning : reader.warnings()) context.errors << warning << '\n';
            context.out << textOf(reader.gameNumber(), *record);
        } catch (const RecordError& error) {
            context.errors << error.what() << '\n';
            code = 1;
        }
    }
    if (reader.gameNumber() == 0)
        context.errors << tr("{}: the file is empty", options.file) << '\n';
    return code;
}

}  // namespace

int runReplay(const Context& context, const RecordOptions& options) {
    return printGames(context, options, [](std::int64_t number, const Record& record) {
        return fmt::format("{}\t{}\t{}\n", number, record.line.moves.size(),
                           toFen(record.finalPosition()));
    });
}

int runConvert(const Context& context, const RecordOptions& options, Notation notation) {
    return printGames(context, options, [&](std::int64_t number, const Record& record) {
        try {
            return toPgn(record, notation);
        } catch (const InputError& error) {
            throw RecordError(tr("{}: game {}: {}", options.file, number, error.what()));
        }
    });
}

}  // namespace wc::cli
