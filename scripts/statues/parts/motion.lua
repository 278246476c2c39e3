-- Helpers for writing poses and clips.

local motion = {}

---@alias Pose table<string, table> what each bone does

---Lays poses over each other. A later one replaces all that an earlier one says of a bone.
---@param ... Pose
---@return Pose
function motion.pose(...)
    local result = {}
    for _, layer in ipairs { ... } do
        for bone, key in pairs(layer) do
            result[bone] = key
        end
    end
    return result
end

---A clip of one frame.
---@param pose Pose
function motion.still(pose)
    return { { 0, pose } }
end

---A clip made by a function, which is given 0 at the start and 1 at the end.
---@param duration number
---@param poseAt fun(phase: number): Pose
function motion.sampled(duration, poseAt)
    local steps, clip = 40, {}
    for step = 0, steps do
        clip[step + 1] = { duration * (step / steps), poseAt(step / steps), ease = "linear" }
    end
    return clip
end

---A sine wave that repeats whenever `phase` gains 1.
function motion.wave(phase)
    return math.sin(phase * 2 * math.pi)
end

---@class Gait
---@field stride number the ground that one cycle covers
---@field lift number how high a foot rises
---@field planted? number the share of the cycle that a foot is down (default 0.5)
---@field roll? number degrees that the heel peels up (default 30)

---The key for a walking foot. It lands at phase 0, and does not slide while it is down.
---@param home Point where it is halfway through its time on the ground
---@param phase number
---@param gait Gait
function motion.footfall(home, phase, gait)
    local planted, roll = gait.planted or 0.5, gait.roll or 30
    local reach = gait.stride * planted / 2
    phase = phase % 1
    if phase <= planted then
        local peel = math.max(phase / planted - 0.6, 0) / 0.4
        return {
            at = { home[1], home[2], home[3] + reach - gait.stride * phase },
            turn = { roll * peel ^ 2, 0, 0 },
        }
    end
    local t = (phase - planted) / (1 - planted)
    local forward = t * t * (3 - 2 * t)
    local height = gait.lift * math.sin(math.pi * t) ^ 0.8
    local pitch = roll * (1 - forward) + roll * 0.6 * motion.wave(t)
    return { at = { home[1], home[2] + height, home[3] + reach * (2 * forward - 1) }, turn = { pitch, 0, 0 } }
end

return motion
