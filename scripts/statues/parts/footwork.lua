-- The trunk and legs of a humanoid, from the controls of `parts.tracks`.

local base = require "parts.base"
local motion = require "parts.motion"

local footwork = {}

---Reads `plinth` (how far it has risen), `body` (how far the hips have moved), the turns `hips`, `chest` and
---`head`, and `footL` and `footR` (x, y, z, pitch, yaw). Heights are from the top of the plinth, or from the
---floor once it has sunk.
---@param c Controls
---@return Pose
function footwork.pose(c)
    local ground = math.max(base.height + c.plinth[1], 0)
    local function foot(key)
        return { at = { key[1], key[2] + ground, key[3] }, turn = { key[4], key[5], 0 } }
    end
    return {
        plinth = { move = { 0, c.plinth[1], 0 } },
        hips = { move = { c.body[1], c.body[2] + ground, c.body[3] }, turn = c.hips },
        chest = { turn = c.chest }, head = { turn = c.head },
        ["foot.L"] = foot(c.footL), ["foot.R"] = foot(c.footR),
    }
end

---@class March: Gait
---@field duration number
---@field track number half the distance between the feet
---@field splay number degrees that the toes turn out
---@field controls fun(phase: number): Controls all but the feet; the left one lands at phase 0

---@param figure Figure
---@param poseOf fun(controls: Controls): Pose
---@param march March
---@return table clip
function footwork.walk(figure, poseOf, march)
    local function foot(side, phase)
        local key = motion.footfall({ side * march.track, 0, 0.08 }, phase, march)
        return { key.at[1], key.at[2], key.at[3], key.turn[1], side * march.splay }
    end
    local clip = motion.sampled(march.duration, function(phase)
        local feet = { footL = foot(1, phase), footR = foot(-1, phase + 0.5) }
        return poseOf(motion.pose(march.controls(phase), feet))
    end)
    clip.stride = march.stride
    clip.events = {
        { 0, "step", figure:sole("foot.L") }, { march.duration / 2, "step", figure:sole("foot.R") },
    }
    return clip
end

return footwork
