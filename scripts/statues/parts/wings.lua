-- Feathers and wings for a bird that is sculpted upright, with its wings spread and their feathers hanging.

local S = require "parts.shapes"
local motion = require "parts.motion"
local puppet = require "parts.puppet"

local wings = {}

---A feather that hangs from the origin and faces +Z.
---@param blunt number 0 is pointed, and 1 is round
function wings.feather(length, width, depth, blunt)
    local outline = S.symmetric {
        { 0, -1 }, { 0.1 + 0.2 * blunt, -0.88 - 0.08 * blunt }, { 0.36 + 0.12 * blunt, -0.7 - 0.14 * blunt },
        { 0.5, -0.45 }, { 0.3, 0 },
    }
    for i, point in ipairs(outline) do
        outline[i] = { point[1] * width, point[2] * length }
    end
    return S.extrude(outline, depth, width * 0.45, depth * 0.6)
end

---@class Wing
---@field shoulder Point
---@field size number from the shoulder to the tip
---@field blunt number as for `feather`
---@field chord number the length of the inner feathers, at size 1
---@field gilding Shape a stencil for a flight feather whose tip is at the origin, at size 1

---The bones of both wings, on `body`, and their parts.
---@param wing Wing
---@return table[] bones
---@return table[] parts
function wings.new(wing)
    local size, shoulder = wing.size, wing.shoulder
    local function tier(length, width, angle, x, y)
        local quill = wings.feather(length, width, 0.036, wing.blunt)
            :emboss(wing.gilding:at(0, -length, 0):metal(), 0.002)
        return S.union {
            quill:turn(0, 12), wings.feather(length * 0.6, width, 0.06, wing.blunt):turn(0, 10),
            wings.feather(length * 0.33, width * 0.7, 0.082, wing.blunt),
        }:turn(0, 0, angle):at(x, y, 0)
    end
    local inner = { S.tube { { 0, 0, 0, 0.075 }, { 0.2, 0.04, 0, 0.055 }, { 0.42, 0.1, 0, 0.05 } } }
    for i = 0, 4 do
        inner[i + 2] = tier(wing.chord + i * 0.012, 0.125, i * 4 - 6, 0.03 + i * 0.088, i * 0.022)
    end
    local outer = { S.limb({ 0.42, 0.1, 0 }, { 0.64, 0.13, 0 }, 0.05, 0.025) }
    for i = 0, 6 do
        local length = wing.chord + 0.05 + (0.47 - wing.chord) * math.sin(i * 0.33)
        outer[i + 2] = tier(length, 0.125, 19 + i * 12.5, 0.43 + i * 0.017, 0.085 + i * 0.004)
    end
    local left = S.union { S.union(inner):bone("wing.L"), S.union(outer):bone("pinion.L") }
    local parts = {}
    for i, half in ipairs(left) do
        local shape = half:scale(size):at(shoulder)
        parts[i], parts[i + 2] = { shape, cell = 0.013 * size }, { shape:flip(), cell = 0.013 * size }
    end
    local wrist = { shoulder[1] + 0.42 * size, shoulder[2] + 0.1 * size, shoulder[3] }
    return puppet.paired {
        { name = "wing.L", parent = "body", at = shoulder },
        { name = "pinion.L", parent = "wing.L", at = wrist },
    }, parts
end

---Both wings in a beat, level at phase 0 and on their way up. The tips trail behind the arms.
---@return Pose
function wings.beat(phase)
    local wave = motion.wave
    return puppet.both {
        ["wing.L"] = { turn = { -8 * wave(phase + 0.25), 10 + 42 * wave(phase), -6 * wave(phase) } },
        ["pinion.L"] = { turn = { 0, -8 + 28 * wave(phase - 0.2), -7 - 7 * wave(phase + 0.25) } },
    }
end

return wings
