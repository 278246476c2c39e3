-- What a variant's script returns, and helpers for writing one. Saved games hold scripts that use
-- this module, so nothing in it may change its meaning.

---Squares: "e4", a rectangle "d1-f3", ranks "2", "8-10" or "last", files "a" or "a-c", or the name
---of a zone; several, split by spaces. They are White's, and are mirrored by rank for Black.
---@alias Zone string|{ white: string, black: string }

---Piece letters, such as "QRBN".
---@alias Letters string

---One square along those lines; or { 1, 2 }, which stands for all its turns and reflections.
---@alias Step "straight"|"diagonal"|"any"|integer[]

---@alias Heading "forward"|"sideways"|"backward"

---One way to move. It has exactly one of the first five fields.
---@class Atom
---@field leap? Step One step, over anything.
---@field slide? Step The same step again and again, over empty squares.
---@field hop? Step As a slide, over exactly one piece of either side.
---@field pass? Step As a slide, which may pass over one piece of its own side.
---@field flank? Step To the squares beside each empty square that a slide would reach.
---@field blockable? boolean The leap goes straight and then diagonally, over empty squares.
---@field range? integer The most steps.
---@field only? "move"|"capture"
---@field heading? Heading|Heading[]
---@field from? Zone
---@field to? Zone

---@class Promotion
---@field to? Letters
---@field zone? Zone Where it must promote.
---@field optional? Zone Where it may promote.
---@field only_lost? boolean Never to more of a kind than the side started with.

---@class Piece
---@field letter string One capital.
---@field also_read? Letters Other letters that FENs and moves may use for it.
---@field name? string
---@field description? string
---@field statue? string Without one, a plinth bears the emblem.
---@field emblem? string|string[] One character, or one for each side.
---@field value? integer Centipawns; reckoned from its moves if left out.
---@field royal? boolean It may not be left in check.
---@field pawn? boolean Its moves are written without a letter.
---@field moves? Atom[]
---@field zone? Zone It never stands anywhere else.
---@field double_step? Zone|false From where it may go two squares forward.
---@field en_passant? boolean It may take a piece that has just made a double step.
---@field promotion? Promotion|false

---@class Board
---@field files? integer
---@field ranks? integer
---@field holes? string|false Squares that do not exist; not mirrored.
---@field style? "squares"|"points"
---@field river? integer|false Drawn after this rank.
---@field palace? Zone|false Drawn with its diagonals.
---@field inlaid? Zone|false Drawn set off from the rest.
---@field hall? string

---@class CastlingEnds
---@field king? string The file on which the king ends.
---@field rook? string The file on which the rook ends.

---@class Castling
---@field rook? string The letter of the king's partner.
---@field short? CastlingEnds|false Toward the last file.
---@field long? CastlingEnds|false Toward file a.
---@field shuffled? boolean King and rooks may start on any file.

---@class Goal
---@field pieces Letters
---@field zone Zone
---@field reason? string Names the ending, such as "hill".

---@class Wins
---@field reach? Goal[]|false
---@field checks? integer|false
---@field bare_king? boolean
---@field extinction? Letters|false A side loses with its last piece of any of these kinds.

---@class Chase
---@field never_by? Letters
---@field spared? table<string, Zone> By victim: where it cannot be chased.
---@field even_protected? table<string, Letters> By attacker: victims that count though protected.

---@class Repetition
---@field claim? integer|false How often a position must stand for a draw to be claimed.
---@field ends? integer|false How often it must stand to end the game.
---@field perpetual_check? boolean It loses.
---@field perpetual_chase? Chase|false It loses.

---@class MoveLimit
---@field claim? integer|false Moves each, without a capture, for a draw to be claimed.
---@field ends? integer|false Moves each that end the game.
---@field reset_by? Letters|false Pieces whose moves restart the count too.

---@class Insufficient
---@field harmless? Letters|false Cannot mate in any number.
---@field alone? Letters|false Cannot mate as the only piece.
---@field one_colour? Letters|false Cannot mate while all stand on one colour.

---@class Variant
---@field name string
---@field summary? string One line, for the menu.
---@field notes? string[] Paragraphs for the rules page.
---@field based_on? string The id of a variant; this script then says only what differs.
---@field without? Letters Pieces of the base to leave out.
---@field sides? string[]
---@field board? Board
---@field zones? table<string, Zone>
---@field start? string|string[] A FEN or its first field; or many, to draw from.
---@field pieces? Piece[]
---@field castling? Castling|false
---@field royals_may_face? boolean On an open file.
---@field stalemate? "draw"|"loss"|"win" For the side that cannot move.
---@field win? Wins|false Ways to win besides checkmate.
---@field repetition? Repetition|false
---@field move_limit? MoveLimit|false
---@field insufficient? Insufficient|false
---@field magic? boolean It is always played with the deck of magic cards.

local variant = {}

---The placement in which Black mirrors White.
---@param half string[] White's half of the board, from rank 1, each rank as in a FEN.
---@param middle? string The middle rank, on a board that has one.
---@return string
function variant.mirrored(half, middle)
    local ranks = {}
    for rank = 1, #half do ranks[rank] = half[rank]:lower() end
    ranks[#ranks + 1] = middle
    for rank = #half, 1, -1 do ranks[#ranks + 1] = half[rank] end
    return table.concat(ranks, "/")
end

return variant
