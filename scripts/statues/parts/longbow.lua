-- A longbow that bends as it is drawn, and its arrow, in world units. It stands along Y and shoots along Z.

local S = require "parts.shapes"
local V = require "parts.vector"

local longbow = {}

local middle, pivot, tip = { 0.6, 0.7, 0.4 }, { 0, 0.1, 0 }, { 0, 0.58, -0.12 }
local halves = { upper = 1, lower = -1 }
local arrowLength = 0.65
local nock = V.add(middle, { 0.2, 0, 0 })

---How far behind the grip the string lies when it is let be.
longbow.brace = -tip[3]

local function place(point, sign)
    return V.add(middle, { 0, point[2] * sign, point[3] })
end

-- The game throws the bone `missile`.
longbow.bones = {
    { name = "bow", parent = "hand.L", at = middle },
    { name = "upper", parent = "bow", at = place(pivot, 1) },
    { name = "upperString", parent = "upper", at = place(tip, 1) },
    { name = "lower", parent = "bow", at = place(pivot, -1) },
    { name = "lowerString", parent = "lower", at = place(tip, -1) },
    { name = "missile", parent = "bow", at = nock },
}

---A marker just ahead of the grip.
longbow.muzzle = { "bow", V.add(middle, { 0, 0, 0.05 }) }

---The nock end of an arrow, which points along Y from the origin.
function longbow.flights()
    local vane = S.extrude({ { 0, 0.012 }, { 0.036, 0.004 }, { 0.032, 0.07 }, { 0, 0.125 } }, 0.008)
    return vane:turn(0, -90):ring(3):metal()
end

local function arrow()
    local barb = S.extrude(S.symmetric { { 0, -0.07 }, { 0.036, -0.1 }, { 0, 0 } }, 0.02, 0.016, 0.008)
    return S.union {
        S.cylinder(0.009, 0, arrowLength - 0.06), longbow.flights():at(0, 0.03, 0),
        barb:turn(0, 90):at(0, arrowLength, 0):metal(),
    }:turn(90):at(nock):bone("missile")
end

local function half(name, sign)
    local stave = S.tube {
        { 0, 0, 0, 0.022 }, { 0, 0.14, 0.002, 0.024 }, { 0, 0.32, -0.035, 0.02 }, { 0, 0.48, -0.092, 0.015 },
        { 0, tip[2], tip[3], 0.013 }, { 0, 0.635, -0.1, 0.007 },
    }
    local bindings = S.union { S.band(-0.1, 0.03), S.band(0.11, 0.135), S.band(0.3, 0.32), S.band(0.53, 0.7) }
    local function set(shape)
        return shape:turn(0, 0, 90 - 90 * sign):at(middle)
    end
    local cord = set(S.limb({ 0, 0, tip[3] }, tip, 0.0055)):metal():bone(name .. "String")
    local limb = set(stave:emboss(bindings, 0.004):metal()):skin {
        { "bow", middle }, { name, place({ 0, 0.3, 0 }, sign) }, { name, place(tip, sign) },
    }
    return limb, { cord, cell = 0.004, whole = true }
end

---@return table[] parts
function longbow.parts()
    local upper, upperString = half("upper", 1)
    local lower, lowerString = half("lower", -1)
    return {
        { upper:add(lower), cell = 0.0045, detail = 1.3 }, upperString, lowerString,
        { arrow(), cell = 0.0035, detail = 1.4, whole = true },
    }
end

---Bends the limbs just so far that the string, which does not stretch, reaches `draw` behind the grip.
---@param pose Pose
---@param draw number
function longbow.draw(pose, draw)
    local bend, at = 0, tip
    while bend < 45 and V.length(V.add(at, { 0, 0, draw })) > tip[2] + 0.002 and draw > longbow.brace do
        bend = bend + 0.1
        at = V.add(pivot, V.turn(V.add(tip, pivot, -1), "pitch", -bend))
    end
    local slant = math.deg(math.atan(draw + at[3], at[2]))
    for name, sign in pairs(halves) do
        pose[name] = { turn = { -bend * sign, 0, 0 } }
        pose[name .. "String"] = { turn = { (slant + bend) * sign, 0, 0 } }
    end
end

return longbow
