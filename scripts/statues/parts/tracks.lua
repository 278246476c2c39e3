-- Clips made from a few named controls, each on its own curve, so that one motion can lag behind another.

local S = require "parts.shapes"

local tracks = {}

---@alias Controls table<string, number[]>

local framesPerSecond = 30

---The slope at a key: level where the curve turns back or holds, so that planted feet stay put.
local function slope(keys, i, k, arriving)
    local before, key, after = keys[i - 1], keys[i], keys[i + 1]
    if not (before and after) then
        return 0
    end
    local into = (key.value[k] - before.value[k]) / (key.time - before.time)
    local onward = (after.value[k] - key.value[k]) / (after.time - key.time)
    if key.impact and arriving then
        return into * 2
    end
    return into * onward > 0 and 2 * into * onward / (into + onward) or 0
end

local function valueAt(keys, time)
    local i = 1
    while i < #keys - 1 and keys[i + 1].time < time do
        i = i + 1
    end
    local from, to = keys[i], keys[i + 1]
    local span = to.time - from.time
    local t, value = math.min((time - from.time) / span, 1), {}
    for k, first in ipairs(from.value) do
        local lead = slope(keys, i, k, false) * (1 - t) - slope(keys, i + 1, k, true) * t
        value[k] = first + (to.value[k] - first) * t * t * (3 - 2 * t) + lead * span * t * (1 - t)
    end
    return value
end

---A control passes through the keys that name it. The first key names them all, and one that the last key
---leaves out goes back to where it began. A key marked `impact` is reached at full speed.
---@param poseOf fun(controls: Controls): Pose
---@param script table keys `{ time, controls }`, and the clip's `blow` and `events`
---@return table clip
function tracks.clip(poseOf, script)
    local duration, curves = script[#script][1], {}
    for name, first in pairs(script[1][2]) do
        local keys = {}
        for i, key in ipairs(script) do
            local value = key[2][name] or (i == #script and first)
            keys[#keys + 1] = value and { time = key[1], value = value, impact = key.impact } or nil
        end
        curves[name] = keys
    end
    local clip, steps = { blow = script.blow, events = script.events }, math.ceil(duration * framesPerSecond)
    for step = 0, steps do
        local time, controls = duration * (step / steps), {}
        for name, keys in pairs(curves) do
            controls[name] = valueAt(keys, time)
        end
        clip[step + 1] = { time, poseOf(controls), ease = "linear" }
    end
    return clip
end

---`a`, moved by `b` or by a multiple of it.
---@param a Point
---@param b Point
---@param times? number
---@return Point
function tracks.sum(a, b, times)
    times = times or 1
    return { a[1] + b[1] * times, a[2] + b[2] * times, a[3] + b[3] * times }
end

---A point turned about the origin, as a bone is.
---@param point Point
---@param turn Point pitch, yaw, roll
---@return Point
function tracks.turned(point, turn)
    local result = S.join(point)
    for _, plane in ipairs { { 3, 1, 2 }, { 1, 2, 3 }, { 2, 3, 1 } } do
        local angle, from, to = math.rad(turn[plane[1]]), plane[2], plane[3]
        local cosine, sine = math.cos(angle), math.sin(angle)
        result[from], result[to] =
            result[from] * cosine - result[to] * sine, result[from] * sine + result[to] * cosine
    end
    return result
end

return tracks
