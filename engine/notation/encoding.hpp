#pragma once

#include <string>
#include <string_view>

namespace wc {

/// Turns whole lines of a record into UTF-8, from UTF-8, GBK, Big5, Windows-1252 or another
/// encoding that extends ASCII. Files are often joined from many sources, so each game is judged
/// by itself.
std::string decodeRecordText(std::string_view bytes);

/// Where the last game in `bytes` starts, judging by its tags; npos if only one does.
std::size_t lastGameStart(std::string_view bytes);

}  // namespace wc
