#include <iostream>

#include "match/match.hpp"
#include "notation/move_text.hpp"
#include "script/variant_loader.hpp"

int main() {
    wc::Folders folders = wc::Folders::locate();
    folders.data = DATA_DIR;
    const wc::VariantPtr xiangqi = wc::loadVariant(folders, "xiangqi");
    wc::Match match({xiangqi, xiangqi->startFens.front()});
    std::cout << wc::perft(match.position(), 3) << '\n';
    match.play(wc::readMove(match.position(), "C2=5"));
    std::cout << match.sanMoves().front() << '\n';
}
