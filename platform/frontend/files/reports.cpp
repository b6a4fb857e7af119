#include "frontend/files/reports.hpp"

#include "demo/level_stats.hpp"

namespace gehenna::frontend {

Reports::Reports(const options::GameOptions& options) : level_stats_(options.levelstat) {
    if (!options.trace.empty()) trace_file_.emplace(options.trace);
}

void Reports::note(const game::Game& game) {
    if (!trace_file_ || game.tic() <= traced_) return;
    traced_ = game.tic();
    text_.clear();
    trace_.record(game, text_);
    trace_file_->write(text_);
}

void Reports::finish(const game::Game& game) {
    if (trace_file_) {
        if (traced_ == 0) trace_file_->write("trace 1\n");
        trace_file_->commit();
        trace_file_.reset();
    }
    if (level_stats_) {
        system::OutputFile file("levelstat.txt");
        file.write(demo::level_stats(game));
        file.commit();
    }
}

}  // namespace gehenna::frontend
