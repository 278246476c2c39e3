-- What a magic card's script returns, and what it is given. Saved games hold cards that are run
-- through this module, so nothing in it may change its meaning.

---@alias Square string Such as "e4".

---@class PieceKind
---@field letter string
---@field value integer In centipawns.
---@field royal boolean
---@field pawn boolean It never goes back.
---@field officer boolean Neither royal nor a pawn.
---@field roams boolean It may stand on any square.

---@class PieceInPlay: PieceKind
---@field side "white"|"black"
---@field home? Square Of a fallen piece: where it first stood.

---The table as the card is turned. Squares are White's: the verbs add their mirrors.
---@class Game
---@field files integer
---@field ranks integer
---@field half integer The last rank of White's half.
---@field move integer The number of the move that comes next.
---@field kinds PieceKind[]
---@field fallen PieceInPlay[] Oldest first.
---@field everywhere Square[]
---@field at fun(square: Square): PieceInPlay?
---@field file fun(square: Square): integer From 1.
---@field rank fun(square: Square): integer
---@field square fun(file: integer, rank: integer): Square? Nil off the board.
---@field mirror fun(square: Square): Square On the same file, as far from Black's edge.
---@field may_stand fun(letter: string, square: Square): boolean Of White's piece.
---@field squares fun(first: integer, last?: integer): Square[] Of these ranks.
---@field letters fun(wanted: fun(kind: PieceKind): boolean): string
---@field pick fun(list: any[]): any One by lot; nil if there is none.
---@field choose fun(squares: Square[], rate: fun(square: Square): number): Square? By lot among the best.

---Which pieces a verb touches. It never touches a royal piece.
---@class Touch
---@field only? string Letters.
---@field own? boolean White's pieces on the squares named, and Black's on their mirrors.
---@field moves? integer Of `change`: how long it lasts. Without it, for good.

---@alias Squares Square|Square[]

---What the card will do when it is due, to whatever stands there then.
---@class Spell
---@field move fun(from: Square, to: Square, touch?: Touch) If `to` is free.
---@field swap fun(ring: Square[]) What is on each goes to the next. A royal piece there makes it fizzle.
---@field add fun(letter: string, squares: Squares) On those that are free.
---@field revive fun(fallen: PieceInPlay) On its home, if that is free. It is not mirrored.
---@field remove fun(squares: Squares, touch?: Touch)
---@field change fun(squares: Squares, letter: string, touch?: Touch)
---@field freeze fun(squares: Squares, moves: integer, touch?: Touch)
---@field shield fun(squares: Squares, moves: integer, touch?: Touch)
---@field close fun(squares: Squares, moves: integer) Those that are empty.

---@class Card
---@field name string
---@field text string What it does, in a sentence or two.
---@field foretell fun(game: Game, spell: Spell) If it calls no verb, the next card is turned.
---@field scene? table How it looks and sounds; see the manual.

local magic = {}

local function refuse(...) error(string.format(...), 0) end

local function copy_of(source)
    local copy = {}
    for key, value in pairs(source) do copy[key] = value end
    return copy
end

local function board_of(facts)
    local game = { files = facts.files, ranks = facts.ranks, half = facts.ranks // 2, move = facts.move }

    local function marked(mask, file, rank)
        local at = (rank - 1) * facts.files + file
        return file >= 1 and file <= facts.files and rank >= 1 and mask:sub(at, at) == "1"
    end
    function game.square(file, rank)
        return marked(facts.cells, file, rank) and string.format("%c%d", 96 + file, rank) or nil
    end
    local function parse(square)
        local letter, digits = tostring(square):match("^(%l)(%d+)$")
        if not letter or not game.square(letter:byte() - 96, tonumber(digits)) then
            refuse("'%s' is no square of this board", tostring(square))
        end
        return letter:byte() - 96, tonumber(digits)
    end
    function game.file(square) return (parse(square)) end
    function game.rank(square) return select(2, parse(square)) end
    function game.mirror(square)
        local file, rank = parse(square)
        return game.square(file, facts.ranks + 1 - rank) or refuse("%s has no mirror", square)
    end
    function game.squares(first, last)
        local squares = {}
        for rank = first, last or first do
            for file = 1, facts.files do
                if game.square(file, facts.ranks + 1 - rank) then
                    squares[#squares + 1] = game.square(file, rank)
                end
            end
        end
        return squares
    end
    function game.may_stand(letter, square)
        for _, kind in ipairs(facts.kinds) do
            if kind.letter == letter then return marked(kind.stands, parse(square)) end
        end
        return false
    end
    game.everywhere = game.squares(1, facts.ranks)
    return game
end

local function game_of(facts)
    local game = board_of(facts)
    local kinds, standing = {}, {}
    game.kinds, game.fallen = {}, {}
    for at, kind in ipairs(facts.kinds) do
        game.kinds[at] = {
            letter = kind.letter, value = kind.value, royal = kind.royal, pawn = kind.pawn,
            officer = not kind.royal and not kind.pawn, roams = kind.stands == facts.cells,
        }
        kinds[kind.letter] = game.kinds[at]
    end
    local function piece_of(entry)
        local piece = copy_of(kinds[entry[2]])
        piece.side = entry[1]
        return piece
    end
    for _, entry in ipairs(facts.pieces) do standing[entry[3]] = piece_of(entry) end
    for at, entry in ipairs(facts.fallen) do
        game.fallen[at] = piece_of(entry)
        game.fallen[at].home = entry[3]
    end

    function game.at(square) return standing[square] end
    function game.letters(wanted)
        local letters = ""
        for _, kind in ipairs(game.kinds) do
            if wanted(kind) then letters = letters .. kind.letter end
        end
        return letters
    end
    function game.pick(list) return #list > 0 and list[math.random(#list)] or nil end
    -- A square and its mirror are rated together, so that the choice favours neither side.
    function game.choose(squares, rate)
        local best, highest = {}, 0
        for _, square in ipairs(squares) do
            local rating = rate(square) + rate(game.mirror(square))
            if rating > highest then best, highest = {}, rating end
            if rating == highest and rating > 0 then best[#best + 1] = square end
        end
        return game.pick(best)
    end
    return game
end

local function spell_of(game, verbs)
    local function cast(verb, squares, touch, more)
        if squares == nil then refuse("'%s' needs a square, and was given none", verb) end
        squares = type(squares) == "table" and squares or { squares }
        local white = copy_of(more or {})
        for key, value in pairs(touch or {}) do
            if key ~= "only" and key ~= "own" and (key ~= "moves" or verb ~= "change") then
                refuse("'%s' knows no '%s'", verb, tostring(key))
            end
            white[key] = value
        end
        local own, named, mirrors, new = white.own, {}, {}, false
        white.verb, white.squares, white.side, white.own = verb, copy_of(squares), own and "white" or nil, nil
        for _, square in ipairs(squares) do named[square] = true end
        for at, square in ipairs(squares) do
            mirrors[at] = game.mirror(square)
            new = new or not named[mirrors[at]]
        end
        verbs[#verbs + 1] = white
        -- A swap of a square with its mirror would undo itself.
        if new or own or verb == "move" then
            local black = copy_of(white)
            black.squares, black.side = mirrors, own and "black" or nil
            verbs[#verbs + 1] = black
        end
    end

    return {
        move = function(from, to, touch) cast("move", { from, to }, touch) end,
        swap = function(ring) cast("swap", ring) end,
        add = function(letter, squares) cast("add", squares, { own = true }, { letter = letter }) end,
        revive = function(piece)
            verbs[#verbs + 1] =
                { verb = "revive", squares = { piece.home }, letter = piece.letter, side = piece.side }
        end,
        remove = function(squares, touch) cast("remove", squares, touch) end,
        change = function(squares, letter, touch) cast("change", squares, touch, { letter = letter }) end,
        freeze = function(squares, moves, touch) cast("freeze", squares, touch, { moves = moves }) end,
        shield = function(squares, moves, touch) cast("shield", squares, touch, { moves = moves }) end,
        close = function(squares, moves) cast("close", squares, nil, { moves = moves }) end,
    }
end

---For the engine: all of a card that can be copied out of Lua.
---@param card Card
---@return table
function magic.describe(card)
    if type(card) == "table" and card.foretell ~= nil then
        card.foretell = type(card.foretell) == "function"
    end
    return card
end

---For the engine: the verbs of a card that is turned.
---@param card Card
---@param facts table
---@return table[]
function magic.foretell(card, facts)
    math.randomseed(facts.seed)
    local game, verbs = game_of(facts), {}
    card.foretell(game, spell_of(game, verbs))
    return verbs
end

return magic
