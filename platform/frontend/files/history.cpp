#include "frontend/files/history.hpp"

#include <utility>

#include "frontend/files/stored_json.hpp"

namespace gehenna::frontend {
namespace {

constexpr int history_version = 1;

}  // namespace

History::History(std::filesystem::path path, Diagnostics& diagnostics)
    : path_(std::move(path)), diagnostics_(diagnostics) {
    update([] {});
}

void History::note(const loading::Files& files) {
    Played played{files.iwad.string()};
    for (const auto& file : files.files) played.files.push_back(file.string());
    for (const auto& patch : files.patches) played.patches.push_back(patch.string());
    update([&] {
        std::erase(games_, played);
        games_.insert(games_.begin(), played);
        if (games_.size() > most_games) games_.resize(most_games);
    });
}

void History::note(sdl::WindowSize window) {
    update([&] { window_ = window; });
}

void History::read() {
    read_stored(path_, history_version, [this](const StoredJson& stored) {
        std::vector<Played> games;
        for (const StoredJson& game : stored.at("games")) {
            if (games.size() < most_games) games.push_back({game.at("iwad"), game.at("files"), game.at("patches")});
        }
        const StoredJson& window = stored.at("window");
        window_ = {window.at("width"), window.at("height"), window.at("maximised")};
        games_ = std::move(games);
    });
}

void History::update(const std::function<void()>& change) {
    try {
        read();
        const std::pair before{games_, window_};
        change();
        if (before == std::pair{games_, window_}) return;

        StoredJson games = StoredJson::array();
        for (const Played& game : games_)
            games.push_back({{"iwad", game.iwad}, {"files", game.files}, {"patches", game.patches}});
        const StoredJson window{{"width", window_.width}, {"height", window_.height}, {"maximised", window_.maximised}};
        write_stored(path_, history_version, {{"games", games}, {"window", window}});
    } catch (const Refusal& refusal) {
        diagnostics_.warn(refusal, "recent games and the window's size are not kept");
    }
}

}  // namespace gehenna::frontend
