-- Acts a humanoid in robes to the floor, with a staff in one hand. Clips are written as stances, which
-- are plain numbers, so that the staff can swing through any angle and the cloth can follow the body.

local S = require "parts.shapes"
local V = require "parts.vector"
local base = require "parts.base"
local hands = require "parts.hands"
local humanoid = require "parts.humanoid"
local motion = require "parts.motion"

local robed = {}

local frame = 1 / 60
local poles = { L = { 0.32, -1, -0.45 }, R = { -0.32, -1, -0.45 } }

---@class Stance
---@field ground number the height of what it stands on; all other heights are from there
---@field spin number degrees that the whole stance is turned about the middle of the square
---@field hips Point how far they have moved
---@field pelvis number[] pitch, yaw and roll; so are `chest` and `head`
---@field chest number[]
---@field head number[]
---@field left number[] a foot: x, y, z, pitch, yaw; so is `right`
---@field right number[]
---@field grip Point where the hand holds the staff
---@field hold number how far that is from the butt
---@field staff number[] its pitch, in a plane that has a yaw and a roll; then its spin about itself
---@field hand Point where the free hand is
---@field fingers Point where they point when straight
---@field thumb Point where it points
---@field open number 0 for a fist, 1 for straight fingers
---@field both number 1 puts the free hand on the staff
---@field apart number how far up the staff from the other hand
---@field gale number how hard the cloth is blown back

---@class Robed
---@field bones table[] for the statue's `bones`
local Robed = {}
Robed.__index = Robed

---@param figure Figure
---@param side "L"|"R" the hand that holds the staff
---@param drapes Drape[] the innermost first
---@return Robed
function robed.new(figure, side, drapes)
    local free = side == "L" and "R" or "L"
    local actor = { figure = figure, side = side, free = free, drapes = drapes, butt = { 0, 0, 0.7 } }
    -- No legs show, so the feet go straight to their places.
    local bones = {}
    for _, bone in ipairs(figure.bones) do
        if bone.name:find("^foot") then
            bones[#bones + 1] = { name = bone.name, parent = "hips", at = bone.at, handle = bone.handle }
        elseif not bone.name:find("^thigh") and not bone.name:find("^shin") then
            bones[#bones + 1] = bone
        end
    end
    bones[#bones + 1] = { name = "staff", parent = "hand." .. side, at = actor.butt }
    actor.bones = S.join(bones, hands.bones(figure, free))
    for _, cloth in ipairs(drapes) do
        actor.bones = S.join(actor.bones, cloth.bones)
    end
    return setmetatable(actor, Robed)
end

---Ties on a shape that stands along Y from the origin, with its leading edge towards +X.
---@param shape Shape
function Robed:staff(shape)
    return shape:turn(0, -90, 0):at(self.butt):bone("staff")
end

---A marker on that shape.
function Robed:onStaff(x, y)
    return { "staff", V.add(self.butt, { 0, y, x }) }
end

---A marker just off the palm of the free hand.
function Robed:palm()
    return self.figure:marker("hand." .. self.free, { 0, humanoid.grip[2] - 0.04, 0 })
end

local function alongStaff(way, staff)
    local swung = V.turn(V.turn(way, "yaw", staff[4]), "pitch", staff[1])
    return V.turn(V.turn(swung, "roll", staff[3]), "yaw", staff[2])
end

---@param stance Stance
---@return Pose
function Robed:body(stance)
    local lift = { 0, stance.ground, 0 }
    local function foot(key)
        return { at = { key[1], key[2] + stance.ground, key[3] }, turn = { key[4], key[5], 0 } }
    end
    local shaft, grip = alongStaff({ 0, 1, 0 }, stance.staff), V.add(stance.grip, lift)
    local second = V.add(grip, shaft, stance.apart)
    local facing = stance.pelvis[2] + stance.chest[2]
    local elbow = V.turn(self.figure.joints["forearm." .. self.free], "yaw", facing)
    local wrist = V.unit(V.add(V.add(elbow, stance.hips), second, -1))
    local pose = {
        plinth = { move = V.mix(base.sunk.plinth.move, { 0, 0, 0 }, stance.ground / base.height) },
        hips = { move = V.add(stance.hips, lift), turn = stance.pelvis },
        chest = { turn = stance.chest },
        head = { turn = stance.head },
        staff = {
            at = V.add(grip, shaft, -stance.hold), aim = alongStaff({ 0, 0, 1 }, stance.staff), up = shaft,
        },
        ["foot.L"] = foot(stance.left),
        ["foot.R"] = foot(stance.right),
        ["hand." .. self.side] = { at = grip, aim = shaft, pole = poles[self.side] },
        ["hand." .. self.free] = {
            at = V.mix(V.add(stance.hand, lift), second, stance.both),
            aim = V.mix(V.unit(stance.thumb), shaft, stance.both),
            up = V.mix(V.add({ 0, 0, 0 }, V.unit(stance.fingers), -1), wrist, stance.both),
            pole = poles[self.free],
        },
    }
    hands.open(pose, self.free, stance.open * (1 - stance.both))
    return pose
end

local function spin(pose, degrees)
    for _, key in pairs(pose) do
        for _, name in ipairs { "at", "aim", "up", "move" } do
            key[name] = key[name] and V.turn(key[name], "yaw", degrees)
        end
    end
    for _, bone in ipairs { "hips", "foot.L", "foot.R" } do
        pose[bone].turn = V.add(pose[bone].turn, { 0, degrees, 0 })
    end
    return pose
end

-- Samples a performance. The cloth first has `rehearsals` runs through it, to fall into step with a loop.
function Robed:perform(duration, stanceAt, lifeAt, rehearsals)
    local steps = math.floor(duration / frame + 0.5)
    local clip, state, flaps = {}, {}, math.ceil(duration * 2.5)
    for step = -steps * rehearsals, steps do
        local phase = steps == 0 and 0 or (step < 0 and step % steps or step) / steps
        local stance = stanceAt(phase * duration)
        local pose = step >= 0 and self:body(stance)
        for _, cloth in ipairs(self.drapes) do
            cloth:advance(state, stance, frame, phase * flaps)
            if pose then
                cloth:lay(pose, state, stance, lifeAt(phase * duration))
            end
        end
        if pose then
            clip[step + 1] = { phase * duration, spin(pose, stance.spin), ease = "linear" }
        end
    end
    return clip
end

---A clip of one frame.
---@param stance Stance
function Robed:still(stance)
    return self:perform(0, function() return stance end, function() return 0 end, 0)
end

-- The speed of one number at a key: it flows through, unless it turns back or rests there.
local function slope(keys, index, read, arriving)
    local before, key, after = keys[index - 1], keys[index], keys[index + 1]
    if not before or not after then
        return 0
    end
    local into = (read(key[2]) - read(before[2])) / (key[1] - before[1])
    local onward = (read(after[2]) - read(key[2])) / (after[1] - key[1])
    if key.blow and arriving then
        return into * 2
    end
    return into * onward > 0 and 2 * into * onward / (into + onward) or 0
end

local function between(keys, time)
    local index = 1
    while keys[index + 2] and keys[index + 1][1] <= time do
        index = index + 1
    end
    local from, to = keys[index], keys[index + 1]
    local span = to[1] - from[1]
    local t = (time - from[1]) / span
    local function blend(read)
        local a, b = read(from[2]), read(to[2])
        local lead = slope(keys, index, read) * (1 - t) - slope(keys, index + 1, read, true) * t
        return a + (b - a) * t * t * (3 - 2 * t) + lead * span * t * (1 - t)
    end
    local stance = {}
    for name, value in pairs(from[2]) do
        if type(value) == "number" then
            stance[name] = blend(function(key) return key[name] end)
        else
            stance[name] = {}
            for i = 1, #value do
                stance[name][i] = blend(function(key) return key[name][i] end)
            end
        end
    end
    -- A foot that changes its place steps there.
    for _, foot in ipairs { "left", "right" } do
        local way = V.length(V.add(to[2][foot], from[2][foot], -1))
        stance[foot][2] = stance[foot][2] + math.min(way * 0.4, 0.05) * math.sin(math.pi * t)
    end
    return stance
end

---A clip through keys, each `{ time, stance }`. A key with `blow = true` is reached at full speed.
---@param keys table[] may also have the clip's `blow` and `events`
function Robed:clip(keys)
    local duration = keys[#keys][1]
    local clip = self:perform(duration, function(time) return between(keys, time) end, function(time)
        local left = math.min((duration - time) / (duration * 0.25), 1)
        return left * left * (3 - 2 * left)
    end, 0)
    clip.blow, clip.events = keys.blow, keys.events
    return clip
end

---@class Procession: Gait
---@field duration number
---@field track number half the distance between the feet
---@field stance fun(phase: number): Stance all but the feet; the left one lands at phase 0

---@param walk Procession
function Robed:walk(walk)
    local function foot(x, phase)
        local key = motion.footfall({ x, 0, 0.08 }, phase, walk)
        return { key.at[1], key.at[2], key.at[3], key.turn[1], 0 }
    end
    local clip = self:perform(walk.duration, function(time)
        local phase = time / walk.duration
        local feet = { left = foot(walk.track, phase), right = foot(-walk.track, phase + 0.5) }
        return motion.pose(walk.stance(phase), feet)
    end, function() return 1 end, 2)
    local figure = self.figure
    clip.stride = walk.stride
    clip.events = {
        { 0, "step", figure:sole("foot.L") }, { walk.duration / 2, "step", figure:sole("foot.R") },
    }
    return clip
end

return robed
