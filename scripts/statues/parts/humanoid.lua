-- A figure's skeleton, and its walk.
--
-- Shapes are given for a figure of size 1, which stands 1.11 high, with the origin at their bone. In the
-- bind pose the limbs hang straight down. Poses are in world units. The figure's left is +X.

local S = require "parts.shapes"
local base = require "parts.base"
local motion = require "parts.motion"

local humanoid = {}

---The middle of the left fist, from the wrist. What it holds runs along Z.
humanoid.grip = { -0.006, -0.062, 0 }

---@class Figure
---@field size number
---@field bones table[] for the statue's `bones`
---@field joints table<string, Point> where each bone is, in world units
local Figure = {}
Figure.__index = Figure

local function scaled(point, by)
    return { point[1] * by, point[2] * by, point[3] * by }
end

local function sum(a, b)
    return { a[1] + b[1], a[2] + b[2], a[3] + b[3] }
end

local function limbs(side, sign, build)
    local shoulder, hip = sign * (build.shoulders or 0.19), sign * (build.hips or 0.082)
    local grip = humanoid.grip
    return {
        { name = "arm" .. side, parent = "chest", at = { shoulder, 0.875, 0 } },
        { name = "shoulder" .. side, parent = "chest", at = { shoulder, 0.875, 0 }, follows = "arm" .. side },
        { name = "forearm" .. side, parent = "arm" .. side, at = { shoulder, 0.69, 0 } },
        {
            name = "hand" .. side, parent = "forearm" .. side, at = { shoulder, 0.53, 0 },
            handle = { shoulder + sign * grip[1], 0.53 + grip[2], 0 }, pole = { sign * 0.6, -0.5, -0.7 },
            hinge = { 0, 0, -1 },
        },
        { name = "thigh" .. side, parent = "hips", at = { hip, 0.55, 0 } },
        { name = "shin" .. side, parent = "thigh" .. side, at = { hip, 0.305, 0 } },
        {
            name = "foot" .. side, parent = "shin" .. side, at = { hip, 0.065, 0 },
            handle = { hip, 0, 0.08 }, pole = { sign * 0.2, 0, 1 }, hinge = { 0, 0, 1 },
        },
    }
end

---@class Build
---@field size number
---@field shoulders? number half their width (default 0.19)
---@field hips? number half their width (default 0.082)
---@field extra? table[] more bones, at size 1, below plinth, hips, chest or head: a cape, a two-handed sword

---@param build Build
---@return Figure
function humanoid.new(build)
    local trunk = {
        base.bone,
        { name = "hips", at = { 0, 0.58, 0 } },
        { name = "chest", parent = "hips", at = { 0, 0.68, 0 } },
        { name = "head", parent = "chest", at = { 0, 0.95, 0.005 } },
    }
    local figure = setmetatable({ size = build.size, bones = {}, joints = {} }, Figure)
    for i, bone in ipairs(S.join(trunk, build.extra or {}, limbs(".L", 1, build), limbs(".R", -1, build))) do
        local at = scaled(bone.at, build.size)
        figure.bones[i] = {
            name = bone.name, parent = bone.parent, at = at, pole = bone.pole, hinge = bone.hinge,
            follows = bone.follows, handle = bone.handle and scaled(bone.handle, build.size),
        }
        figure.joints[bone.name] = at
    end
    return figure
end

---A point of the bind pose in world units, from its offset from a bone at size 1.
---@param bone string
---@param offset Point
---@return Point
function Figure:point(bone, offset)
    return sum(self.joints[bone], scaled(offset, self.size))
end

---The same, as a marker.
function Figure:marker(bone, offset)
    return { bone, self:point(bone, offset) }
end

---A part that rides on a bone, wherever the shape is not already tied to another.
---@param bone string
---@param shape Shape
---@param options? { cell?: number, detail?: number, whole?: boolean } the cell is at size 1
function Figure:part(bone, shape, options)
    options = options or {}
    return {
        shape:scale(self.size):at(self.joints[bone]):bone(bone),
        cell = (options.cell or 0.0048) * self.size, detail = options.detail, whole = options.whole,
    }
end

---Two parts, from the shape for the left side.
---@param limb string such as "forearm"
function Figure:pair(limb, shape, options)
    local left = self:part(limb .. ".L", shape, options)
    return { left, { left[1]:flip(), cell = left.cell, detail = left.detail, whole = left.whole } }
end

---A shape that stands along Y, with its edges along X, put into the left fist.
---@param shape Shape
function humanoid.held(shape)
    return shape:turn(0, 90, 0):turn(90, 0, 0):at(humanoid.grip)
end

---A marker on what a hand holds, `length` along it at size 1.
---@param hand "hand.L"|"hand.R"
function Figure:tip(hand, length)
    local grip = humanoid.grip
    return self:marker(hand, { hand == "hand.L" and grip[1] or -grip[1], grip[2], length })
end

---A marker under the ball of a foot.
---@param foot "foot.L"|"foot.R"
function Figure:sole(foot)
    return self:marker(foot, { 0, -0.065, 0.08 })
end

---@class Walk: Gait
---@field duration number
---@field pose Pose|fun(phase: number): Pose the rest of the body; the left foot lands at phase 0
---@field crouch? number how far the hips are lowered, at size 1 (default 0.05)
---@field bob? number at size 1 (default 0.014)
---@field sway? number at size 1 (default 0.014)
---@field lean? number degrees (default 6)
---@field twist? number degrees that the hips and shoulders swing (default 9)
---@field track? number half the distance between the feet, at size 1 (default 0.085)

---@param walk Walk
---@return table clip
function Figure:walk(walk)
    local size, wave = self.size, motion.wave
    local lean, twist, track = walk.lean or 6, walk.twist or 9, (walk.track or 0.085) * size
    local clip = motion.sampled(walk.duration, function(phase)
        local swing, side = wave(phase + 0.25), wave(phase)
        local height = -(walk.crouch or 0.05) - (walk.bob or 0.014) * wave(phase * 2 + 0.15)
        return motion.pose(type(walk.pose) == "function" and walk.pose(phase) or walk.pose, base.sunk, {
            hips = {
                move = { (walk.sway or 0.014) * size * side, height * size, 0 },
                turn = { lean * 0.4, -twist * swing, 2 * side },
            },
            chest = { turn = { lean * 0.6 + 1.5 * wave(phase * 2), twist * 1.7 * swing, -3 * side } },
            head = { turn = { -lean * 0.7, -twist * 0.7 * swing, side } },
            ["foot.L"] = motion.footfall({ track, 0, 0.05 * size }, phase, walk),
            ["foot.R"] = motion.footfall({ -track, 0, 0.05 * size }, phase + 0.5, walk),
        })
    end)
    clip.stride = walk.stride
    clip.events = { { 0, "step", self:sole("foot.L") }, { walk.duration / 2, "step", self:sole("foot.R") } }
    return clip
end

return humanoid
