-- Places a beast or a cart from the controls of `parts.tracks`:
--
--   ground    the height of what it stands on; the plinth sinks as this falls
--   shift     how far it has moved, in world units
--   heading   degrees that all of that is then turned about the middle of the square
--   body      how far the body has moved, and `tilt`, how it is turned about its pivot
--
-- A foot is x, y, z, its pitch, and how far the body carries it (0 on the floor, 1 in the air).

local V = require "parts.vector"
local motion = require "parts.motion"
local seal = require "parts.seal_base"
local tracks = require "parts.tracks"

local sum = tracks.sum

local footing = {}

---@class Footing
local Footing = {}
Footing.__index = Footing

---@param controls Controls
---@param pivot Point
---@param size? number scales the pivot, the body's move and the feet
---@return Footing
function footing.new(controls, pivot, size)
    return setmetatable({ controls = controls, pivot = pivot, size = size or 1 }, Footing)
end

---Where the body takes a point of itself.
function Footing:carried(point)
    local c = self.controls
    return sum(sum(self.pivot, c.body), tracks.turned(sum(point, self.pivot, -1), c.tilt))
end

---A point in world units, before the heading turns it.
function Footing:raised(point)
    local c = self.controls
    return sum(sum(c.shift, { 0, c.ground[1], 0 }), point, self.size)
end

---The key that puts a bone at a point, with a turn.
function Footing:key(point, turn)
    local heading = self.controls.heading[1]
    return { at = V.turn(self:raised(point), "yaw", heading), turn = sum(turn, { 0, heading, 0 }) }
end

function Footing:body()
    return self:key(self:carried(self.pivot), self.controls.tilt)
end

function Footing:foot(foot)
    local point = { foot[1], foot[2], foot[3] }
    local pitch = foot[4] + self.controls.tilt[1] * foot[5]
    return self:key(V.mix(point, self:carried(point), foot[5]), { pitch, 0, 0 })
end

function Footing:plinth()
    return seal.under(self.controls.ground[1])
end

---A foot in a gait. It lands at phase 0.
---@param gait Gait
---@param fold number degrees that it tucks under in the air
function footing.step(x, z, phase, gait, fold)
    local key = motion.footfall({ x, 0, z }, phase, gait)
    return { x, key.at[2], key.at[3], key.turn[1] + fold * (key.at[2] / gait.lift) ^ 2, 0 }
end

return footing
