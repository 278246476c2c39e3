-- The horse of `parts.horse` at any size, in a tasselled harness. Besides those of `parts.footing`, its
-- controls are `neck`, `skull`, `tail`, and the hooves `foreL`, `foreR`, `hindL` and `hindR`.

local S = require "parts.shapes"
local footing = require "parts.footing"
local horse = require "parts.horse"
local polearms = require "parts.polearms"
local tracks = require "parts.tracks"

local steed = {}

---@class Steed
---@field bones table[] for the statue's `bones`
local Steed = {}
Steed.__index = Steed

steed.standing = {
    body = { 0, -0.012, -0.08 }, tilt = { -0.5, 0, 0 },
    neck = { -6, 0, 0 }, skull = { 12, 0, 0 }, tail = { 6, 4, 0 },
    foreL = { 0.1, 0, 0.23, 0, 0 }, foreR = { -0.1, 0, 0.15, 0, 0 },
    hindL = { 0.115, 0, -0.3, 0, 0 }, hindR = { -0.115, 0, -0.2, 0, 0 },
}

---A foreleg tucked up; `side` is 1 for the left.
function steed.folded(side)
    return { side * 0.095, 0.27, 0.24, 110, 1 }
end

---A foreleg that paws the air.
function steed.pawing(side)
    return { side * 0.095, 0.25, 0.46, 50, 1 }
end

---@param size number
---@param origin Point where it is sculpted
---@return Steed
function steed.new(size, origin)
    local self = setmetatable({ size = size, origin = origin, bones = {} }, Steed)
    for i, bone in ipairs(horse.bones) do
        self.bones[i] = {
            name = bone.name, parent = bone.parent, pole = bone.pole, hinge = bone.hinge,
            at = self:point(bone.at), handle = bone.handle and self:point(bone.handle),
        }
    end
    return self
end

---A point of `parts.horse`, on this one.
function Steed:point(point)
    return tracks.sum(self.origin, point, self.size)
end

function Steed:toe(name)
    return { name, self:point(horse.bone(name).handle) }
end

---A part from a shape cut to fit `parts.horse`.
function Steed:part(shape, cell, detail, whole)
    return { shape:scale(self.size):at(self.origin), cell = cell * self.size, detail = detail, whole = whole }
end

local function head()
    local straps = S.union {
        S.band(-0.25, -0.228), S.band(-0.062, -0.042), S.box(0.3, 0.22, 0.018):turn(-7):at(0, -0.14, -0.014),
    }
    local stud = S.ball(0.012, 0.022, 0.022)
    local studs = stud:at(0.048, -0.244, -0.02):add(stud:at(0.074, -0.05, -0.004)):mirror()
    local frontlet = S.extrude(S.symmetric { { 0, -0.19 }, { 0.034, -0.1 }, { 0, -0.04 } }, 0.1)
        :at(0, 0, 0.09)
    local plume = polearms.tassel(0.12, 0.024):turn(-125):at(0, -0.03, 0.06):metal()
    return horse.onHead(S.union {
        horse.head():emboss(straps:add(frontlet):metal(), 0.006), studs:metal(), horse.ears(), plume,
        polearms.tassel(0.11, 0.03):turn(40):at(0, -0.22, -0.08),
    })
end

local function neck()
    local gullet = S.limb({ 0.075, 0, 0.14 }, { 0.04, 0.5, 0.075 }, 0.02, 0.012):mirror()
    return horse.onNeck(horse.neck():carve(gullet, 0.02):add(horse.mane()))
end

local function reins()
    return S.tube({
        { 0.058, 0.86, 0.57, 0.009 }, { 0.105, 0.8, 0.42, 0.009 }, { 0.135, 0.8, 0.25, 0.009 },
        { 0.1, 0.83, 0.12, 0.009 }, { 0, 0.84, 0.085, 0.009 },
    }, 3):mirror():metal():skin {
        { "skull", { 0, 0.87, 0.6 } }, { "neck", { 0, 0.8, 0.3 } }, { "barrel", { 0, 0.8, 0.1 } },
    }
end

---The body, with its haunches and shoulders.
function steed.trunk()
    local haunch = S.ball(0.085, 0.135, 0.14):at(0.075, 0.595, -0.215)
    local shoulder = S.ball(0.06, 0.13, 0.085):turn(-14):at(0.095, 0.59, 0.18)
    return horse.trunk():add(haunch:add(shoulder):mirror(), 0.025)
end

-- Straps round the breast and the haunches, hung with leaves of bronze.
local function harness()
    local leaf = S.extrude(S.symmetric {
        { 0, -0.085 }, { 0.03, -0.04 }, { 0.012, -0.008 }, { 0, 0 },
    }, 0.03, 0.012)
    local leaves = S.union {
        leaf:turn(-4, 80, 0):at(0.154, 0.625, 0.19), leaf:turn(-8, 36, 0):at(0.095, 0.585, 0.293),
        leaf:turn(-8, 82, 0):at(0.156, 0.635, -0.17), leaf:turn(-8, 118, 0):at(0.138, 0.635, -0.28),
    }
    local straps = S.box(1, 0.03, 0.34):turn(20):at(0, 0.62, 0.24)
        :add(S.box(1, 0.026, 0.4):at(0, 0.645, -0.25))
    return S.union {
        steed.trunk():emboss(straps:metal(), 0.008), leaves:mirror():metal(),
        polearms.tassel(0.15, 0.042):turn(-14):at(0, 0.59, 0.32),
    }
end

---@param load Shape what it carries on its back
---@param detail number its share of the triangles
---@return table[] parts
function Steed:parts(load, detail)
    return {
        self:part(head(), 0.0042, 1.4 * detail, true),
        self:part(neck(), 0.0055, 0.9 * detail),
        self:part(harness():add(load):bone("barrel"), 0.0055, detail),
        self:part(reins(), 0.005, 0.7),
        self:part(horse.foreleg():mirror(), 0.006, 0.9 * detail),
        self:part(horse.hindleg():mirror(), 0.006, 0.9 * detail),
        self:part(horse.tail(), 0.006, 0.8 * detail, true),
    }
end

---@param c Controls
---@return Pose, Footing
function Steed:pose(c)
    local place = footing.new(c, horse.hips, self.size)
    local half = tracks.sum({ 0, 0, 0 }, c.neck, 0.5)
    return {
        plinth = place:plinth(), barrel = place:body(),
        neck = { turn = half }, crest = { turn = half }, skull = { turn = c.skull },
        tail = { turn = { c.tail[1] - c.tilt[1] * 0.8, 0, c.tail[3] } },
        switch = { turn = { c.tail[2], 0, c.tail[3] } },
        ["fore.L"] = place:foot(c.foreL), ["fore.R"] = place:foot(c.foreR),
        ["hind.L"] = place:foot(c.hindL), ["hind.R"] = place:foot(c.hindR),
    }, place
end

---The controls for a gallop, in which the left forefoot lands at phase 0.
---@param stride number in world units
---@return Controls
function Steed:gallop(stride, phase)
    local gait = { stride = stride / self.size, lift = 0.17, planted = 0.26, roll = 40 }
    local function wave(delay)
        return math.sin((phase - delay) * 2 * math.pi)
    end
    return {
        body = { 0, -0.055 + 0.025 * wave(0.05), -0.08 }, tilt = { 1 + 5 * wave(-0.05), 0, 0 },
        neck = { 14 + 9 * wave(0), 0, 0 }, skull = { -6 - 6 * wave(0.1), 0, 0 },
        tail = { 42 + 10 * wave(0.2), 22 + 16 * wave(0.35), 0 },
        foreL = footing.step(0.09, 0.19, phase, gait, 60),
        foreR = footing.step(-0.09, 0.19, phase - 0.13, gait, 60),
        hindL = footing.step(0.11, -0.25, phase + 0.36, gait, 25),
        hindR = footing.step(-0.11, -0.25, phase + 0.23, gait, 25),
    }
end

return steed
