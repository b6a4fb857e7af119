#include "ui/screens/title.hpp"

#include "core/time.hpp"
#include "ui/draw/numbered.hpp"
#include "ui/draw/painter.hpp"

namespace gehenna::ui {

TitleStep title_step(const Art& art, int step) {
    constexpr int steps_in_loop = 7;
    constexpr int page_tics = 200;
    const defs::Edition edition = art.defs().edition;
    const bool episodic = has_episodes(edition);
    const TitleStep title{"TITLEPIC", episodic ? 170 : 11_seconds, art.defs().song(episodic ? "D_INTRO" : "D_DM2TTL")};
    const auto page = [&](Name name) { return art.has(name) ? TitleStep{name, page_tics} : title; };

    switch (step % steps_in_loop) {
    case 0: return title;
    case 2: return page("CREDIT");
    case 4: return !episodic ? title : page(edition < defs::Edition::Ultimate ? "HELP2" : "CREDIT");
    default: return {.demo = art.defs().renamed(numbered("DEMO", step % steps_in_loop / 2 + 1))};
    }
}

void draw_page(gfx::Canvas& canvas, const Art& art, Name page) {
    Painter{canvas, art}.page(page);
}

}  // namespace gehenna::ui
