-- How a magic card or an atmosphere event looks and sounds, and helpers for writing that. Saved
-- games hold cards that use this module, so nothing in it may change its meaning.

---Seconds, and then x, y and z in squares. Y is up.
---@alias Key number[]

---Red, green and blue. What glows may exceed 1.
---@alias Colour number[]

---One thing to see. It has exactly one of the first seven fields, and a path.
---@class Act
---@field figure? string A figure or a statue, which follows the path and faces where it goes.
---@field burst? "motes"|"gather"|"sparks"|"puff"|"ring"|"cloud"|"chips"
---@field ribbon? number Its width. Its head runs along the path.
---@field bolt? number Its width. Lightning from the first key to the last, for the time between.
---@field glare? number Its reach. A light at the first key, which dies by the last.
---@field gloom? number From 0 to 1: how far the fires sink between the first key and the last.
---@field shake? number Of the camera, at the first key.
---@field path Key[]
---@field colour? Colour The scene's, unless given.
---@field size? number Of a figure or a burst.
---@field every? number Seconds between bursts along the path.
---@field tail? number Seconds for which a ribbon stays lit.
---@field clips? { [1]: number, [2]: string }[] From each time, a clip of the figure, which loops.
---@field face? number Degrees to the left of +Z, for a figure that keeps its heading.
---@field spectral? number From 0 to 1: how far a figure is made of light.

---One part of a synthesised sound. The first field is its voice: "tone", "noise", "bell", "celesta",
---"strings", "drum", "thud", "knock", "crack", "steel", "grind", "rumble", "whoosh" or "grains".
---@class Voice
---@field at? number Seconds.
---@field seconds? number
---@field hertz? number
---@field to? number The hertz at which a tone, a noise or grains end.
---@field waver? number Semitones of a tone's vibrato.
---@field gain? number Beside the other parts.

---@class Show
---@field colour? Colour
---@field sound? Voice[]
---@field acts? Act[] Played once, about the middle of the board.

---@class CardScene: Show
---@field each? Act[] Played at each marked square, with +Z towards the nearer player.
---@field strikes? number The second at which the card takes effect.
---@field travel? "slide"|"fly"|"fade" How the pieces that it moves get there.

---What an atmosphere event is handed, as `...`. X is to the viewer's right, and Z towards the viewer.
---@class Moment
---@field files integer
---@field ranks integer
---@field x number With z, where it happened: the king in check, the heap, the winner's edge.
---@field z number
---@field seed integer For math.randomseed.

---@class AtmosphereEvent
---@field on string The occasion; the manual lists them.
---@field chance? number From 0 to 1.
---@field rest? number Seconds after its end before it may come again.
---@field scene Show

---@class Spiral
---@field from number
---@field to number
---@field turns number
---@field phase? number In turns.
---@field radius number[]
---@field height number[]

local show = {}

---@param note number A MIDI note: 69 is the A above middle C.
---@return number hertz
function show.pitch(note) return 440 * 2 ^ ((note - 69) / 12) end

---A path by a function of the share of its time that has passed.
---@param from number
---@param to number
---@param place fun(share: number): number, number, number
---@return Key[]
function show.trace(from, to, place)
    local keys, steps = {}, 32
    for step = 0, steps do keys[step + 1] = { from + (to - from) * step / steps, place(step / steps) } end
    return keys
end

---Round the Y axis. Radius and height each go from their first value to their second.
---@param shape Spiral
---@return Key[]
function show.spiral(shape)
    return show.trace(shape.from, shape.to, function(share)
        local angle = 2 * math.pi * (shape.turns * share + (shape.phase or 0))
        local radius = shape.radius[1] + (shape.radius[2] - shape.radius[1]) * share
        local height = shape.height[1] + (shape.height[2] - shape.height[1]) * share
        return radius * math.cos(angle), height, radius * math.sin(angle)
    end)
end

---A path that stays in one place.
---@return Key[]
function show.stay(from, to, x, y, z) return { { from, x, y, z }, { to, x, y, z } } end

---One voice playing notes in turn.
---@param voice string
---@param notes number[]
---@param at number
---@param apart number Seconds.
---@return Voice[]
function show.tune(voice, notes, at, apart)
    local parts = {}
    for index, note in ipairs(notes) do
        parts[index] = { voice, at = at + (index - 1) * apart, hertz = show.pitch(note), gain = 0.5 }
    end
    return parts
end

---@param count integer
---@param make fun(index: integer): table
---@return table[]
function show.times(count, make)
    local made = {}
    for index = 1, count do made[index] = make(index) end
    return made
end

---Several lists as one.
---@return table[]
function show.all(...)
    local all = {}
    for _, list in ipairs { ... } do table.move(list, 1, #list, #all + 1, all) end
    return all
end

return show
