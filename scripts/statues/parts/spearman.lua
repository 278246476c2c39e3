-- Acts a humanoid with a polearm in the right hand, on foot or carried, from the controls of `parts.tracks`:
--
--   pelvis, chest, head   pitch, yaw and roll
--   grip, hand            the right hand and the left, measured from their shoulders
--   shaft                 the weapon's pitch, yaw and roll from upright, then its spin about itself
--   hold                  how far the right hand is from the butt
--   both                  1 puts the left hand on the shaft; then how far beyond the right
--   face                  how the left fist is turned; at 0 what it holds is upright
--
-- On foot there are also `plinth` (its height), `hips` (how far they have moved), and `left` and `right`
-- (a foot's x, y, z, pitch and yaw).

local S = require "parts.shapes"
local V = require "parts.vector"
local motion = require "parts.motion"
local tracks = require "parts.tracks"

local sum, turned, wave = tracks.sum, tracks.turned, motion.wave

local spearman = {}

-- The weapon is sculpted clear of the body.
local butt = { 0, 0, 0.9 }

spearman.bone = { name = "weapon", parent = "hand.R", at = butt }

---Ties on a shape from `parts.polearms`.
---@param shape Shape
function spearman.weapon(shape)
    return shape:turn(0, -90, 0):at(butt):bone("weapon")
end

---A marker on that shape.
function spearman.onWeapon(x, y)
    return { "weapon", sum(butt, { 0, y, x }) }
end

---Moves a figure's hips to `seat` and ties them to `parent`, leaving out the legs and the shoulder plates.
---@param figure Figure
---@return table[] bones
function spearman.mount(figure, parent, seat)
    local unused = { plinth = true, shoulder = true, thigh = true, shin = true, foot = true }
    local lift, bones = sum(seat, figure.joints.hips, -1), {}
    for _, bone in ipairs(figure.bones) do
        if not unused[bone.name:match("%a+")] then
            bone.at, bone.parent = sum(bone.at, lift), bone.parent or parent
            bone.handle = bone.handle and sum(bone.handle, lift)
            figure.joints[bone.name], bones[#bones + 1] = bone.at, bone
        end
    end
    return S.join(bones, { spearman.bone })
end

-- The left hand slides along the shaft to stay within reach.
local function within(reach, shoulder, grip, shaft, wanted)
    local nearest = V.dot(sum(shoulder, grip, -1), shaft)
    local gap = V.length(sum(sum(grip, shaft, nearest), shoulder, -1))
    local slack = math.sqrt(math.max(reach ^ 2 - gap ^ 2, 0))
    return sum(grip, shaft, math.max(math.min(wanted, nearest + slack), nearest - slack))
end

---The body from the hips up.
---@param figure Figure
---@param c Controls
---@param seat Point where the hips are
---@param heading number degrees that it is all turned about the middle of the square
---@return Pose
function spearman.trunk(figure, c, seat, heading)
    local joints = figure.joints
    local function headed(point)
        return V.turn(point, "yaw", heading)
    end
    local function shoulder(arm)
        local carried = turned(sum(joints[arm], joints.chest, -1), c.chest)
        return sum(seat, turned(sum(sum(joints.chest, joints.hips, -1), carried), c.pelvis))
    end
    local shaft, grip = turned({ 0, 1, 0 }, c.shaft), sum(shoulder("arm.R"), c.grip)
    local edge = turned(V.turn({ 0, 0, 1 }, "yaw", c.shaft[4]), c.shaft)
    local second = within(0.35 * figure.size, shoulder("arm.L"), grip, shaft, c.both[2])
    local wrist = V.unit(sum(shoulder("arm.L"), second, -1))
    return {
        hips = { at = headed(seat), turn = sum(c.pelvis, { 0, heading, 0 }) },
        chest = { turn = c.chest },
        head = { turn = c.head },
        ["hand.R"] = { at = headed(grip), aim = headed(shaft), pole = { -0.6, -1, -0.5 } },
        ["hand.L"] = {
            at = headed(V.mix(sum(shoulder("arm.L"), c.hand), second, c.both[1])),
            aim = headed(V.mix(turned({ 0, 1, 0 }, c.face), shaft, c.both[1])),
            up = headed(V.mix(turned({ 0, 0, -1 }, c.face), wrist, c.both[1])),
            pole = { 0.8, -0.8, -0.4 },
        },
        weapon = { at = headed(sum(grip, shaft, -c.hold[1])), aim = headed(edge), up = headed(shaft) },
    }
end

---@param figure Figure
---@param c Controls
---@return Pose
function spearman.standing(figure, c)
    local function foot(key)
        return { at = { key[1], key[2], key[3] }, turn = { key[4], key[5], 0 } }
    end
    return motion.pose(spearman.trunk(figure, c, sum(figure.joints.hips, c.hips), 0), {
        plinth = { move = { 0, c.plinth[1], 0 } }, ["foot.L"] = foot(c.left), ["foot.R"] = foot(c.right),
    })
end

---@class March: Gait
---@field duration number
---@field track number half the distance between the feet
---@field crouch number how far the hips are lowered
---@field controls fun(phase: number): Controls for the arms; the left foot lands at phase 0

---@param figure Figure
---@param poseOf fun(controls: Controls): Pose
---@param march March
---@return table clip
function spearman.march(figure, poseOf, march)
    local function foot(x, phase)
        local key = motion.footfall({ x, 0, 0.06 * figure.size }, phase, march)
        return { x, key.at[2], key.at[3], key.turn[1], 0 }
    end
    local clip = motion.sampled(march.duration, function(phase)
        local swing, side = wave(phase + 0.25), wave(phase)
        return poseOf(motion.pose(march.controls(phase), {
            hips = { 0.018 * side, -march.crouch - 0.016 * wave(phase * 2 + 0.15), 0 },
            pelvis = { 3, -7 * swing, 2 * side },
            chest = { 4 + 1.5 * wave(phase * 2), 12 * swing, -3 * side },
            head = { -5, -5 * swing, side },
            left = foot(march.track, phase), right = foot(-march.track, phase + 0.5),
        }))
    end)
    clip.stride = march.stride
    clip.events = {
        { 0, "step", figure:sole("foot.L") }, { march.duration / 2, "step", figure:sole("foot.R") },
    }
    return clip
end

return spearman
