#pragma once

#include <map>
#include <span>

#include "demo/observed.hpp"
#include "demo/packing.hpp"

// Every observation of a run, without loss.
//
// A run is cut into chapters: at each level, intermission and finale, and every few minutes. A chapter holds a log for
// each player, actor, sector, line and polyobject, of the tics in which it changed and by how much. One object's
// changes repeat (an idle monster's exactly), so laid end to end they deflate far better than tic by tic.

namespace gehenna::demotool {

/// Deflated chapters.
using History = std::vector<Bytes>;

class HistoryWriter {
public:
    /// Call it for every tic, from the first.
    void add(const Observation& now);
    History finish();

private:
    struct Log {
        int map_thing = -1;
        int last_tic = 0;
        Packer entries;
    };

    void close_chapter();
    void log(ObjectKind kind, int number, std::span<const std::int32_t> before, std::span<const std::int32_t> after,
             int map_thing = -1);

    History history_;
    Observation last_;
    bool loaded_level_ = false;  ///< In the chapter's first tic.
    int tics_ = 0;
    std::size_t entries_ = 0;
    std::map<std::pair<ObjectKind, int>, Log> logs_;
};

class HistoryReader {
public:
    /// Both must outlive it.
    HistoryReader(const History& history, const Place& place) : history_(history), place_(place) {}

    /// The next tic's, valid until the next call; null after the last. Throws `Refusal` for damage.
    const Observation* next();

private:
    struct Cursor {
        ObjectKind kind;
        int number, map_thing;
        Unpacker entries;
        std::size_t last_index = 0;  ///< Where its actor was last found.
    };

    void open_chapter();
    void schedule(int cursor, int least_wait);
    std::span<std::int32_t> values_of(Cursor& cursor);

    const History& history_;
    const Place& place_;
    std::size_t chapter_ = 0;
    Bytes bytes_;
    std::vector<Cursor> cursors_;
    std::vector<std::vector<int>> due_;  ///< For each tic of the chapter, the cursors with an entry for it.
    int tic_ = 0;                        ///< Within the chapter.
    Observation now_;
};

}  // namespace gehenna::demotool
