---@meta
-- What a lesson's script returns. docs/learning.md has an example.

---Squares or ranges, split by spaces: "e4 d5", "a1-a8".
---@alias Squares string

---Moves split by spaces, in SAN or coordinates, with ranks from 1. "--" is a pass by the other side.
---@alias Moves string

---@class Lesson
---@field name string
---@field summary? string One line, for the list.
---@field course? string The lessons of one course are listed together, and follow one another.
---@field order? integer Lower comes first. The built-in lessons stay below 1000, the default.
---@field variant? string An id; "chess" unless given.
---@field steps Step[] From 1 to 200.

---A step asks for exactly one of `play`, `any`, `goal` and `visit`. Without `board` or `fen` it goes on
---from the last step's solution. A board with neither king has no checks and no endings.
---@class Step
---@field board? string "start", or pieces: "Ke1 Ra1 ke8". Capitals are White's, and the player's.
---@field fen? string In place of `board`. The player has the side to move after `before`.
---@field card? string The only magic card that can be turned, from this position on.
---@field before? Moves Played while the player watches.
---@field say string What to do.
---@field mark? Squares Ringed.
---@field danger? Squares Crossed at the corners.
---@field arrow? boolean Show the move from the start, and not only as a hint.
---@field piece? string The square of the only piece that may move.
---@field play? Moves The player's moves and the replies, in turn. If they end in mate, any mate will do.
---@field any? Moves One of these.
---@field goal? "move"|"capture"|"check"|"mate"|"stalemate" Any one move that does this.
---@field visit? Squares `piece` lands on each, in any order, while the other side stands still.
---@field wrong? table<Moves, string> First moves, with any punishment, and why. "e1g1" may be illegal.
---@field tip? string Added to the answer to any other wrong move.
---@field well? string Said when the step is done.
