<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>waymark</name>
    <message>
        <source>Gold %1</source>
        <translation>金币 %1</translation>
    </message>
    <message>
        <source>Lives %1</source>
        <translation>生命 %1</translation>
    </message>
    <message>
        <source>Yellow: %1 of fire</source>
        <translation>黄色：可开火 %1</translation>
    </message>
    <message>
        <source>Leaks</source>
        <translation>漏怪</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Leaks for each value · the line is the level&apos;s own value · click or ← → to take another</source>
        <translation>各取值下的漏怪数 · 竖线是关卡当前的值 · 单击或按 ← → 改用其他值</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>That number cannot have any of those values</source>
        <translation>该数值不能取这些值</translation>
    </message>
    <message>
        <source>Add a wave to see how its leaks depend on a number</source>
        <translation>添加一波敌人，即可查看漏怪数如何随某个数值变化</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>正在模拟…</translation>
    </message>
    <message>
        <source>Simulating… %1 of %2</source>
        <translation>正在模拟… %1 / %2</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>修改%1</translation>
    </message>
    <message>
        <source>Timeline and reports</source>
        <translation>时间轴与报告</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>路点</translation>
    </message>
    <message>
        <source>Tower Report</source>
        <translation>防御塔报告</translation>
    </message>
    <message>
        <source>Wave Report</source>
        <translation>波次报告</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>平衡</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>问题（%1）</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>画布</translation>
    </message>
    <message>
        <source>F draws one freehand, and T places a tower.
Drop a picture here to draw over it.</source>
        <translation>按 F 手绘路线，按 T 放置防御塔。
把图片拖到这里，即可在图上绘制。</translation>
    </message>
    <message>
        <source>Press P and click to draw a route</source>
        <translation>按 P 后单击即可绘制路线</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>罗盘</translation>
    </message>
    <message>
        <source>Reload</source>
        <comment>a file</comment>
        <translation>重新载入</translation>
    </message>
    <message>
        <source>The level could not be saved with that: %1</source>
        <translation>这样修改后关卡将无法保存：%1</translation>
    </message>
    <message>
        <source>waits, facings and events are left out</source>
        <translation>不包含等待、朝向和事件</translation>
    </message>
    <message>
        <source>leg speeds, waits, facings and events are left out</source>
        <translation>不包含路段速度、等待、朝向和事件</translation>
    </message>
    <message>
        <source>units are left out</source>
        <translation>不包含单位</translation>
    </message>
    <message>
        <source>events are left out</source>
        <translation>不包含事件</translation>
    </message>
    <message>
        <source>Export &amp;To</source>
        <translation>导出为(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Export Picture or GIF…</source>
        <translation>导出图片或 GIF(&amp;E)…</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>再次导出(&amp;G)</translation>
    </message>
    <message>
        <source>Set Export Target</source>
        <translation>设置导出目标</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>%1: “%2” is not a number</source>
        <translation>%1：“%2”不是数字</translation>
    </message>
    <message>
        <source>Sprite sheet…</source>
        <translation>精灵图…</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>All that Waymark reads (%1);;%2;;All files (*)</source>
        <translation>Waymark 可读取的文件 (%1);;%2;;所有文件 (*)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation>新建窗口(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open Level</source>
        <translation>打开关卡</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open Sa&amp;mple</source>
        <translation>打开示例(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Re&amp;load from Disk</source>
        <translation>从磁盘重新载入(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Import into This Level…</source>
        <translation>导入到此关卡(&amp;I)…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Set &amp;Background Picture…</source>
        <translation>设置背景图片(&amp;B)…</translation>
    </message>
    <message>
        <source>Choose a Background</source>
        <translation>选择背景</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>图片 (%1)</translation>
    </message>
    <message>
        <source>&amp;Close Window</source>
        <translation>关闭窗口(&amp;C)</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>Tower Defence</source>
        <translation>塔防</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>巡逻</translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation>地牢</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>没有最近的文件</translation>
    </message>
    <message>
        <source>Not all of %1 could be carried over</source>
        <translation>%1 中有些内容未能导入</translation>
    </message>
    <message>
        <source>Set Background</source>
        <translation>设置背景</translation>
    </message>
    <message>
        <source>Holding: at this speed the unit never gets this far</source>
        <translation>画面暂停：以此速度，单位到不了这里</translation>
    </message>
    <message>
        <source>Cut short: %1</source>
        <translation>提前结束：%1</translation>
    </message>
    <message>
        <source>%1 of %2 leak</source>
        <translation>%2 个中漏掉 %1 个</translation>
    </message>
    <message>
        <source>%1 (was %2)</source>
        <translation>%1（原为 %2）</translation>
    </message>
    <message>
        <source>Drag to draw a route in one stroke · end where you began to close it · Esc cancels</source>
        <translation>拖动即可一笔画出路线 · 在起点收笔可闭合 · Esc 取消</translation>
    </message>
    <message>
        <source>Draw Route</source>
        <translation>绘制路线</translation>
    </message>
    <message>
        <source>Click to send the followed character there · hold the button to steer it · orders are not saved</source>
        <translation>单击让跟随的角色前往该处 · 按住按键可持续引导 · 指令不会保存</translation>
    </message>
    <message>
        <source>Out of reach · %1 to the nearest place</source>
        <translation>无法到达 · 距最近处 %1</translation>
    </message>
    <message>
        <source>The character has no room to move</source>
        <translation>角色没有移动的空间</translation>
    </message>
    <message>
        <source>LEVEL</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>POINT</source>
        <translation>路点</translation>
    </message>
    <message>
        <source>ROUTE</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>SPAWN</source>
        <translation>出兵</translation>
    </message>
    <message>
        <source>UNIT TYPE</source>
        <translation>单位类型</translation>
    </message>
    <message>
        <source>TOWER</source>
        <translation>防御塔</translation>
    </message>
    <message>
        <source>TOWER TYPE</source>
        <translation>防御塔类型</translation>
    </message>
    <message>
        <source>Select something to see its fields here.</source>
        <translation>选中对象后，这里会显示其属性。</translation>
    </message>
    <message>
        <source>Point at a field to see what it means.</source>
        <translation>指向某个属性可查看其含义。</translation>
    </message>
    <message>
        <source>Make Unique</source>
        <translation>设为独有</translation>
    </message>
    <message>
        <source>Gives this tower a type of its own, so that changing it leaves the others alone.</source>
        <translation>为这座塔单独建立类型，修改它不会影响其他塔。</translation>
    </message>
    <message>
        <source>Shared by %1</source>
        <translation>%1 座塔共用</translation>
    </message>
    <message>
        <source>X, Y</source>
        <translation>X, Y</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Walked</source>
        <translation>已走</translation>
    </message>
    <message>
        <source>To next point</source>
        <translation>距下一路点</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>距终点</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>剩余时间</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>炮台</translation>
    </message>
    <message>
        <source>To its target</source>
        <translation>距目标</translation>
    </message>
    <message>
        <source>Bullet flies</source>
        <translation>子弹飞行</translation>
    </message>
    <message>
        <source>draw a route to see a unit</source>
        <translation>画一条路线即可看到单位</translation>
    </message>
    <message>
        <source>appears at %1</source>
        <translation>%1 出现</translation>
    </message>
    <message>
        <source>killed at %1</source>
        <translation>%1 被击杀</translation>
    </message>
    <message>
        <source>leaked at %1</source>
        <translation>%1 漏掉</translation>
    </message>
    <message>
        <source>LIVE · %1</source>
        <translation>实时 · %1</translation>
    </message>
    <message>
        <source>LIVE</source>
        <translation>实时</translation>
    </message>
    <message>
        <source> · slowed</source>
        <translation> · 减速中</translation>
    </message>
    <message>
        <source>TOWER · %1</source>
        <translation>防御塔 · %1</translation>
    </message>
    <message>
        <source>not built</source>
        <translation>未建造</translation>
    </message>
    <message>
        <source>misses</source>
        <translation>打不中</translation>
    </message>
    <message>
        <source>level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>x %1  y %2 · cell %3, %4</source>
        <translation>x %1  y %2 · 格子 %3, %4</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Waymark Manual</source>
        <translation>Waymark 手册</translation>
    </message>
    <message>
        <source>Drag to measure distance, direction code and walking time · Shift keeps to 8 directions · Ctrl inverts snapping</source>
        <translation>拖动以测量距离、方向码和行走时间 · Shift 限定八个方向 · Ctrl 反转吸附</translation>
    </message>
    <message>
        <source>%1   %2   %3 for %4</source>
        <translation>%1   %2   %4 需 %3</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭消息</translation>
    </message>
    <message>
        <source>Point here for %1 more.</source>
        <translation>指向此处查看另外 %1 条。</translation>
    </message>
    <message>
        <source>There is not enough memory for that.</source>
        <translation>内存不足，无法完成。</translation>
    </message>
    <message>
        <source>Keep as Route</source>
        <translation>保留为路线</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>Click for a corner, drag for a curve · Enter or right-click finishes · first point closes · Backspace takes back · Shift keeps to 8 directions</source>
        <translation>单击画拐角，拖动画曲线 · Enter 或右键完成 · 单击起点闭合 · Backspace 撤回一点 · Shift 限定八个方向</translation>
    </message>
    <message>
        <source>Click to start a route, or click the end of one to continue it · Ctrl inverts snapping</source>
        <translation>单击开始新路线，或单击路线的端点继续绘制 · Ctrl 反转吸附</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>闭合</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Continue Route</source>
        <translation>继续路线</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>游戏已结束</translation>
    </message>
    <message>
        <source>It has no upgrade</source>
        <translation>它无法升级</translation>
    </message>
    <message>
        <source>Not on the route</source>
        <translation>不能建在路线上</translation>
    </message>
    <message>
        <source>No room here</source>
        <translation>这里没有空位</translation>
    </message>
    <message>
        <source>Needs %1 more gold</source>
        <translation>还需 %1 金币</translation>
    </message>
    <message>
        <source>Keep Build Order</source>
        <translation>保留建造顺序</translation>
    </message>
    <message>
        <source>Keep This Build Order</source>
        <translation>保留此建造顺序</translation>
    </message>
    <message>
        <source>The towers that you bought replace the level&apos;s own, with their times. Undo brings the old ones back.</source>
        <translation>你购买的塔及其时间将替换关卡原有的塔。撤销即可恢复。</translation>
    </message>
    <message>
        <source>Discard It</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Send the Waves</source>
        <translation>开始出兵</translation>
    </message>
    <message>
        <source>End the Game</source>
        <translation>结束游戏</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>金币</translation>
    </message>
    <message>
        <source>%1 killed · %2 leaked</source>
        <translation>击杀 %1 · 漏掉 %2</translation>
    </message>
    <message>
        <source>You win, with %1 of %2 lives left</source>
        <translation>你赢了，%2 条生命还剩 %1 条</translation>
    </message>
    <message>
        <source>You lose at %1</source>
        <translation>你在 %1 输了</translation>
    </message>
    <message>
        <source>Stopped at %1</source>
        <translation>停止于 %1</translation>
    </message>
    <message>
        <source>Next: %1 on %2, in %3</source>
        <translation>下一波：%1，路线 %2，%3 后</translation>
    </message>
    <message>
        <source>The last wave is on its way</source>
        <translation>最后一波已出发</translation>
    </message>
    <message>
        <source>Pick a tower and click beside a route to buy it, then send the waves.</source>
        <translation>选一种塔，在路线旁单击购买，然后开始出兵。</translation>
    </message>
    <message>
        <source>Click to buy a tower · click a tower to upgrade it · Space starts and pauses the waves · Esc ends the game</source>
        <translation>单击购买防御塔 · 单击已有的塔升级 · 空格开始或暂停 · Esc 结束游戏</translation>
    </message>
    <message>
        <source>Upgrade to %1 for %2</source>
        <translation>花 %2 升级为 %1</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1, up to %2</source>
        <translation>%1，最高 %2</translation>
    </message>
    <message>
        <source>%1 %2 at %3 %4</source>
        <translation>%3 %4 时%1 %2</translation>
    </message>
    <message>
        <source>Type a time, and the unit&apos;s speed is set so that it arrives then.</source>
        <translation>输入时间，单位的速度会调整为恰好此时到达。</translation>
    </message>
    <message>
        <source>Distance, px</source>
        <translation>距离，px</translation>
    </message>
    <message>
        <source>Arrives, s</source>
        <translation>到达，s</translation>
    </message>
    <message>
        <source>“%1” is not a number</source>
        <translation>“%1”不是数字</translation>
    </message>
    <message>
        <source>“%1” is not a direction: type a code from 0 to 7, or a name such as NE</source>
        <translation>“%1”不是方向：请输入 0 到 7 的方向码，或 NE 这样的名称</translation>
    </message>
    <message>
        <source>No speed gets %1 there in %2, with its waits, acceleration and braking</source>
        <translation>算上等待、加速和制动，任何速度都无法让 %1 在 %2 到达</translation>
    </message>
    <message>
        <source>Set Arrival Time</source>
        <translation>设置到达时间</translation>
    </message>
    <message>
        <source>Double-click a cell to type in it · a time under Arrives sets the unit&apos;s speed to match</source>
        <translation>双击单元格即可输入 · 在“到达”列输入时间可反求单位的速度</translation>
    </message>
    <message>
        <source>An arrival time needs a route of two points or more, with a unit on it</source>
        <translation>设置到达时间需要一条至少有两个路点且有单位的路线</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>没有问题</translation>
    </message>
    <message>
        <source>Click a problem to select what is at fault</source>
        <translation>单击问题可选中出错的对象</translation>
    </message>
    <message>
        <source>wait %1 s</source>
        <translation>等待 %1 s</translation>
    </message>
    <message>
        <source>face %1</source>
        <translation>朝向 %1</translation>
    </message>
    <message>
        <source>speed ×%1</source>
        <translation>速度 ×%1</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Mint</source>
        <translation>薄荷绿</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉色</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>黄绿色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>Looping GIF</source>
        <translation>循环 GIF</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>结束时间</translation>
    </message>
    <message>
        <source>What to Take from %1</source>
        <translation>从 %1 导入哪些内容</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>ROUTES FROM</source>
        <translation>路线来源</translation>
    </message>
    <message>
        <source>WALLS FROM</source>
        <translation>墙来源</translation>
    </message>
    <message>
        <source>TOWERS FROM</source>
        <translation>防御塔来源</translation>
    </message>
    <message>
        <source>Routes: %1 · Wall cells: %2 · Towers: %3</source>
        <translation>路线：%1 · 墙格：%2 · 防御塔：%3</translation>
    </message>
    <message>
        <source>speed of %1, up to %2</source>
        <translation>%1 的速度，最高 %2</translation>
    </message>
    <message>
        <source> %1 · %2 keys </source>
        <translation> %1 · %2 个关键帧 </translation>
    </message>
    <message>
        <source>Unsaved work is not safe from a crash: %1</source>
        <translation>若程序崩溃，未保存的内容将无法恢复：%1</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存的修改</translation>
    </message>
    <message>
        <source>Save the changes to this level?</source>
        <translation>要保存对此关卡的修改吗？</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>要保存对 %1 的修改吗？</translation>
    </message>
    <message>
        <source>Save Level</source>
        <translation>保存关卡</translation>
    </message>
    <message>
        <source>Waymark levels (*.waymark)</source>
        <translation>Waymark 关卡 (*.waymark)</translation>
    </message>
    <message>
        <source>Changed on Disk</source>
        <translation>文件已被修改</translation>
    </message>
    <message>
        <source>Another program has changed %1. Saving here would replace its changes with this level.</source>
        <translation>其他程序修改了 %1。在此保存会用当前关卡覆盖那些修改。</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>覆盖(&amp;O)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Reloaded %1. Undo brings back what was here.</source>
        <translation>已重新载入 %1。撤销可恢复之前的内容。</translation>
    </message>
    <message>
        <source>%1 has been deleted, or can no longer be read. Save to keep this level.</source>
        <translation>%1 已被删除或无法读取。请保存以保留此关卡。</translation>
    </message>
    <message>
        <source>Another program has changed %1. Reload it in place of your edits?</source>
        <translation>其他程序修改了 %1。要重新载入并替换你的修改吗？</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>恢复未保存的内容</translation>
    </message>
    <message>
        <source>Waymark did not close properly. It has kept an untitled level, last edited %1.</source>
        <translation>Waymark 上次未正常关闭。已保留一个未命名关卡，最后编辑于 %1。</translation>
    </message>
    <message>
        <source>Waymark did not close properly. It has kept your changes to %1, last edited %2.</source>
        <translation>Waymark 上次未正常关闭。已保留你对 %1 的修改，最后编辑于 %2。</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃(&amp;D)</translation>
    </message>
    <message>
        <source>Ask &amp;Next Time</source>
        <translation>下次再问(&amp;N)</translation>
    </message>
    <message>
        <source>Drag to move or box-select · Shift adds · double-click a leg to insert · C changes a point · drag a ring for range · Ctrl inverts snapping</source>
        <translation>拖动可移动或框选 · Shift 加选 · 双击路段插入路点 · C 切换路点类型 · 拖动圆环调整射程 · Ctrl 反转吸附</translation>
    </message>
    <message>
        <source>Move Handle</source>
        <translation>移动控制柄</translation>
    </message>
    <message>
        <source>Change Range</source>
        <translation>修改射程</translation>
    </message>
    <message>
        <source>CHARACTER · %1</source>
        <translation>角色 · %1</translation>
    </message>
    <message>
        <source>CHARACTER</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>BULLETS · %1</source>
        <translation>子弹 · %1</translation>
    </message>
    <message>
        <source>BULLETS</source>
        <translation>子弹</translation>
    </message>
    <message>
        <source>Sprite sheet for %1</source>
        <translation>%1 的精灵图</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>RPG Maker, one character</source>
        <translation>RPG Maker，单个角色</translation>
    </message>
    <message>
        <source>RPG Maker, 4 × 2 characters</source>
        <translation>RPG Maker，4 × 2 个角色</translation>
    </message>
    <message>
        <source>LPC</source>
        <translation>LPC</translation>
    </message>
    <message>
        <source>4 directions</source>
        <translation>4 个方向</translation>
    </message>
    <message>
        <source>8 directions</source>
        <translation>8 个方向</translation>
    </message>
    <message>
        <source>One row</source>
        <translation>单行</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Action to show</source>
        <translation>要显示的动作</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>站立</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>行走</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>奔跑</translation>
    </message>
    <message>
        <source>Choose a Sprite Sheet</source>
        <translation>选择精灵图</translation>
    </message>
    <message>
        <source>Pictures and Aseprite JSON (%1 *.json)</source>
        <translation>图片和 Aseprite JSON (%1 *.json)</translation>
    </message>
    <message>
        <source>Choose a picture or Aseprite JSON…</source>
        <translation>选择图片或 Aseprite JSON…</translation>
    </message>
    <message>
        <source>Use a plain grid with a row for each direction, or the JSON that Aseprite exports with its sheet.</source>
        <translation>可使用每个方向占一行的普通网格图，或 Aseprite 随精灵图导出的 JSON。</translation>
    </message>
    <message>
        <source>The picture is %1 × %2. Rows may be in any order; a missing side is mirrored.</source>
        <translation>图片尺寸为 %1 × %2。各行顺序不限；缺少的一侧会用镜像补上。</translation>
    </message>
    <message>
        <source>Tags: %1</source>
        <translation>标签：%1</translation>
    </message>
    <message>
        <source>Tiled shows curves as short lines; the exact curves, units, types and walls are in the map&apos;s property &quot;waymark&quot;</source>
        <translation>Tiled 以短线段显示曲线；精确的曲线、单位、类型和墙保存在地图的“waymark”属性中</translation>
    </message>
    <message>
        <source>Drag to scrub · drag a bar to move a spawn · Shift+drag sets a loop, Shift+click clears it · wheel zooms · middle-drag pans</source>
        <translation>拖动可定位 · 拖动横条可移动出兵时间 · Shift+拖动设置循环，Shift+单击清除 · 滚轮缩放 · 中键拖动平移</translation>
    </message>
    <message>
        <source>Move Spawn</source>
        <translation>移动出兵时间</translation>
    </message>
    <message>
        <source>Insert Point</source>
        <translation>插入路点</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>防御塔</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>射击</translation>
    </message>
    <message>
        <source>Hit rate</source>
        <translation>命中率</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>伤害</translation>
    </message>
    <message>
        <source>Wasted</source>
        <translation>浪费</translation>
    </message>
    <message>
        <source>Per gold</source>
        <translation>每金币</translation>
    </message>
    <message>
        <source>Press T and click to place a tower</source>
        <translation>按 T 后单击即可放置防御塔</translation>
    </message>
    <message>
        <source>With aim</source>
        <translation>瞄准方式</translation>
    </message>
    <message>
        <source>Select a tower to compare the four aims</source>
        <translation>选中一座塔以比较四种瞄准方式</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>未命中</translation>
    </message>
    <message>
        <source>At</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>No misses</source>
        <translation>全部命中</translation>
    </message>
    <message>
        <source>Wasted shots are those whose target died or left while they flew · Per gold is damage for each gold spent</source>
        <translation>浪费指目标在子弹飞行途中死亡或离场 · 每金币指每花一枚金币造成的伤害</translation>
    </message>
    <message>
        <source>The selected tower&apos;s hit rate with each aim, all else being as it is</source>
        <translation>其他条件不变时，所选塔在各瞄准方式下的命中率</translation>
    </message>
    <message>
        <source>Click a miss to go to it</source>
        <translation>单击未命中记录可跳转到该时刻</translation>
    </message>
    <message>
        <source>%1, wasted</source>
        <translation>%1，浪费</translation>
    </message>
    <message>
        <source>Click to place a tower · drag one to move it · choose its type above · Ctrl inverts snapping</source>
        <translation>单击放置防御塔 · 拖动可移动 · 在上方选择类型 · Ctrl 反转吸附</translation>
    </message>
    <message>
        <source>%1 of %2 would leak</source>
        <translation>%2 个中将漏掉 %1 个</translation>
    </message>
    <message>
        <source>%1 of fire</source>
        <translation>可开火 %1</translation>
    </message>
    <message>
        <source>Move Tower</source>
        <translation>移动防御塔</translation>
    </message>
    <message>
        <source>Place Tower</source>
        <translation>放置防御塔</translation>
    </message>
    <message>
        <source>Playback rate</source>
        <translation>播放速率</translation>
    </message>
    <message>
        <source>Playback %1×</source>
        <translation>播放 %1×</translation>
    </message>
    <message>
        <source>Erase Walls</source>
        <translation>擦除墙</translation>
    </message>
    <message>
        <source>Paint Walls</source>
        <translation>画墙</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>击杀</translation>
    </message>
    <message>
        <source>Leaked</source>
        <translation>漏掉</translation>
    </message>
    <message>
        <source>Draw a route, then choose Add Wave</source>
        <translation>先画一条路线，再选择“添加波次”</translation>
    </message>
    <message>
        <source>Leak</source>
        <translation>漏怪</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>生命值</translation>
    </message>
    <message>
        <source>Nothing leaks</source>
        <translation>没有漏怪</translation>
    </message>
    <message>
        <source>Gold and lives</source>
        <translation>金币与生命</translation>
    </message>
    <message>
        <source>Click a leak to go to it · Health is what the unit had left</source>
        <translation>单击漏怪记录可跳转到该时刻 · 生命值指单位当时的剩余生命值</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>金币</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>Give the level gold or lives in the inspector to see them over time</source>
        <translation>在属性面板中为关卡设置金币或生命，即可查看其变化</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>The level&apos;s title.</source>
        <translation>关卡的标题。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Width and height of the level.</source>
        <translation>关卡的宽度和高度。</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>A picture or a Tiled map to draw over, at its own size.</source>
        <translation>作为底图的图片或 Tiled 地图，按原始尺寸显示。</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>What is drawn where there is no background picture.</source>
        <translation>没有背景图片时绘制的地面。</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>How long a run lasts. Automatic waits for every unit.</source>
        <translation>一次模拟持续多久。“自动”会等到所有单位走完。</translation>
    </message>
    <message>
        <source>All is free</source>
        <translation>全部免费</translation>
    </message>
    <message>
        <source>Gold at the start. With it, towers wait until they can be paid for.</source>
        <translation>初始金币。设置后，防御塔要等到买得起时才会建造。</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>不计</translation>
    </message>
    <message>
        <source>Each unit that leaks costs one.</source>
        <translation>每漏掉一个单位扣一条生命。</translation>
    </message>
    <message>
        <source>The Tiled map that it came from.</source>
        <translation>关卡来源的 Tiled 地图。</translation>
    </message>
    <message>
        <source>A checksum of each line and tower of that map, as it was when read.</source>
        <translation>读取该地图时，其中每条线和每座塔的校验和。</translation>
    </message>
    <message>
        <source>The file last exported.</source>
        <translation>上次导出的文件。</translation>
    </message>
    <message>
        <source>That file&apos;s format.</source>
        <translation>该文件的格式。</translation>
    </message>
    <message>
        <source>The route exported, where that format holds only one.</source>
        <translation>格式只能容纳一条路线时所导出的路线。</translation>
    </message>
    <message>
        <source>Grid cell</source>
        <translation>网格大小</translation>
    </message>
    <message>
        <source>The side of a cell, for snapping and walls.</source>
        <translation>格子的边长，用于吸附和墙。</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>闭合</translation>
    </message>
    <message>
        <source>Adds a leg from the last point to the first.</source>
        <translation>添加一段从末点回到起点的路段。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>How the route is drawn in the editor.</source>
        <translation>路线在编辑器中的颜色。</translation>
    </message>
    <message>
        <source>Navigate</source>
        <translation>自动寻路</translation>
    </message>
    <message>
        <source>Finds its own way between its points, round walls and towers.</source>
        <translation>在各路点之间自行寻路，绕开墙和防御塔。</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Not drawn. Its units still walk it.</source>
        <translation>不绘制，但单位仍会沿它行走。</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Cannot be picked or moved on the canvas.</source>
        <translation>无法在画布上选中或移动。</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Curves through the point, following its neighbours.</source>
        <translation>根据相邻路点，平滑地穿过此点。</translation>
    </message>
    <message>
        <source>Handle in</source>
        <translation>入柄</translation>
    </message>
    <message>
        <source>Bends the leg that ends here: dx and dy from the point.</source>
        <translation>弯曲在此结束的路段：相对于路点的 dx 和 dy。</translation>
    </message>
    <message>
        <source>Handle out</source>
        <translation>出柄</translation>
    </message>
    <message>
        <source>Bends the leg that starts here: dx and dy from the point.</source>
        <translation>弯曲从此开始的路段：相对于路点的 dx 和 dy。</translation>
    </message>
    <message>
        <source>Leg speed</source>
        <translation>路段速度</translation>
    </message>
    <message>
        <source>Multiplies the unit&apos;s speed on the leg that starts here.</source>
        <translation>单位在从此开始的路段上的速度倍数。</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>How long a unit stands here at each arrival.</source>
        <translation>单位每次到达时在此停留多久。</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>As it arrived</source>
        <translation>保持到达时的朝向</translation>
    </message>
    <message>
        <source>The way a unit looks while it waits here.</source>
        <translation>单位在此等待时面朝的方向。</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>A name that the game is told at each arrival.</source>
        <translation>每次到达时通知游戏的名称。</translation>
    </message>
    <message>
        <source>Top speed, measured along the route.</source>
        <translation>沿路线测量的最高速度。</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>瞬间</translation>
    </message>
    <message>
        <source>How quickly it gains speed.</source>
        <translation>提速有多快。</translation>
    </message>
    <message>
        <source>Braking</source>
        <translation>制动</translation>
    </message>
    <message>
        <source>How quickly it slows for a slower leg, a wait or a stop.</source>
        <translation>遇到较慢的路段、等待或终点时，减速有多快。</translation>
    </message>
    <message>
        <source>Runs above</source>
        <translation>奔跑阈值</translation>
    </message>
    <message>
        <source>Faster than this, walking becomes running.</source>
        <translation>超过此速度，行走变为奔跑。</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>A bullet this near its centre hits it.</source>
        <translation>子弹距其中心这么近即算命中。</translation>
    </message>
    <message>
        <source>Cannot die</source>
        <translation>不会死亡</translation>
    </message>
    <message>
        <source>The damage that kills it.</source>
        <translation>击杀它所需的伤害。</translation>
    </message>
    <message>
        <source>Bounty</source>
        <translation>赏金</translation>
    </message>
    <message>
        <source>Paid when it is killed.</source>
        <translation>击杀后获得。</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>精灵</translation>
    </message>
    <message>
        <source>hero, grunt, runner, tank, or your own sheet or Aseprite file.</source>
        <translation>hero、grunt、runner、tank，或你自己的精灵图或 Aseprite 文件。</translation>
    </message>
    <message>
        <source>Frame size</source>
        <translation>帧尺寸</translation>
    </message>
    <message>
        <source>One cell of the grid. 0, 0 takes the whole picture.</source>
        <translation>网格中一格的大小。0, 0 表示整张图片。</translation>
    </message>
    <message>
        <source>First cell</source>
        <translation>起始格</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>格</translation>
    </message>
    <message>
        <source>The column and row at which this character&apos;s block starts.</source>
        <translation>此角色的图块从哪一列、哪一行开始。</translation>
    </message>
    <message>
        <source>Rows face</source>
        <translation>各行朝向</translation>
    </message>
    <message>
        <source>Each row&apos;s direction from the top, as in S W E N. A missing side is mirrored.</source>
        <translation>自上而下每一行的方向，例如 S W E N。缺少的一侧会用镜像补上。</translation>
    </message>
    <message>
        <source>The columns to play, counted from 0, or an Aseprite tag.</source>
        <translation>要播放的列（从 0 起算），或 Aseprite 标签。</translation>
    </message>
    <message>
        <source>The columns to play, as in 0 1 2 1 or 1-8, or an Aseprite tag.</source>
        <translation>要播放的列，例如 0 1 2 1 或 1-8，或 Aseprite 标签。</translation>
    </message>
    <message>
        <source>The columns to play, or an Aseprite tag. Without any it uses the walk.</source>
        <translation>要播放的列，或 Aseprite 标签。留空则使用行走动画。</translation>
    </message>
    <message>
        <source>Drawn facing left</source>
        <translation>原图朝左</translation>
    </message>
    <message>
        <source>For art with one side only, which is otherwise taken to face right.</source>
        <translation>用于只画了一侧的素材，否则视为朝右。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Level pixels for each pixel of the sheet.</source>
        <translation>精灵图的一个像素对应多少关卡像素。</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>步幅</translation>
    </message>
    <message>
        <source>The distance walked in one whole cycle of steps.</source>
        <translation>完整一轮步伐走过的距离。</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>The type of unit that appears.</source>
        <translation>出现的单位类型。</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>The route that it walks.</source>
        <translation>它所走的路线。</translation>
    </message>
    <message>
        <source>When the first unit appears.</source>
        <translation>第一个单位出现的时间。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>One for a character, many for a wave.</source>
        <translation>角色为一个，波次为多个。</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>The time from one unit to the next.</source>
        <translation>相邻两个单位出现的时间差。</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>到达终点后</translation>
    </message>
    <message>
        <source>Stand there, leave and cost a life, walk back, or go round again.</source>
        <translation>停在原地、离场并扣一条生命、原路返回，或再走一圈。</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>射程</translation>
    </message>
    <message>
        <source>It fires when a unit&apos;s centre is this near.</source>
        <translation>单位中心进入此距离时开火。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>装填</translation>
    </message>
    <message>
        <source>The time from one shot to the next.</source>
        <translation>两次射击之间的时间。</translation>
    </message>
    <message>
        <source>Health taken by each hit.</source>
        <translation>每次命中扣除的生命值。</translation>
    </message>
    <message>
        <source>Bullet speed</source>
        <translation>子弹速度</translation>
    </message>
    <message>
        <source>The same however far the target is.</source>
        <translation>无论目标多远都保持不变。</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>瞄准</translation>
    </message>
    <message>
        <source>At the target, a little ahead, where they will meet, or steering in flight.</source>
        <translation>对准目标、略微提前、对准相遇点，或在飞行中转向。</translation>
    </message>
    <message>
        <source>Lead time</source>
        <translation>提前量</translation>
    </message>
    <message>
        <source>How far ahead lead and homing bullets aim.</source>
        <translation>提前和追踪子弹瞄准多久之后的位置。</translation>
    </message>
    <message>
        <source>Aim again</source>
        <translation>重新瞄准</translation>
    </message>
    <message>
        <source>How often a homing bullet steers.</source>
        <translation>追踪子弹每隔多久转向一次。</translation>
    </message>
    <message>
        <source>Turn rate</source>
        <translation>转向速率</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>How sharply a homing bullet can steer.</source>
        <translation>追踪子弹能转多急的弯。</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>最远飞行</translation>
    </message>
    <message>
        <source>3 × range</source>
        <translation>3 × 射程</translation>
    </message>
    <message>
        <source>A bullet that has flown this far is a miss.</source>
        <translation>子弹飞过此距离即算未命中。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Which unit in range it picks at each shot.</source>
        <translation>每次射击时选择射程内的哪个单位。</translation>
    </message>
    <message>
        <source>Splash</source>
        <translation>溅射</translation>
    </message>
    <message>
        <source>Units this near the target are hit too.</source>
        <translation>距目标这么近的单位也会被击中。</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>减速</translation>
    </message>
    <message>
        <source>A unit that is hit moves at this share of its pace.</source>
        <translation>被击中的单位按此比例的速度移动。</translation>
    </message>
    <message>
        <source>Slow for</source>
        <translation>减速时长</translation>
    </message>
    <message>
        <source>How long a slow lasts.</source>
        <translation>减速持续多久。</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>The price to build it, or to upgrade to it.</source>
        <translation>建造或升级到它的价格。</translation>
    </message>
    <message>
        <source>Upgrade</source>
        <translation>升级</translation>
    </message>
    <message>
        <source>The type that it can become.</source>
        <translation>它可以升级成的类型。</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>How it is drawn. This changes no result.</source>
        <translation>如何绘制它。不影响任何结果。</translation>
    </message>
    <message>
        <source>Optional, and unique among towers.</source>
        <translation>可不填；不能与其他塔重名。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Towers of one type share its range, aim and bullets.</source>
        <translation>同一类型的塔共用射程、瞄准方式和子弹。</translation>
    </message>
    <message>
        <source>Bought at</source>
        <translation>购买时间</translation>
    </message>
    <message>
        <source>When it is built, or as soon after as there is gold.</source>
        <translation>建造的时间；金币不足则顺延。</translation>
    </message>
    <message>
        <source>Upgrades at</source>
        <translation>升级时间</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>A time for each upgrade, with spaces between.</source>
        <translation>每次升级的时间，以空格分隔。</translation>
    </message>
    <message>
        <source>stand</source>
        <translation>站立</translation>
    </message>
    <message>
        <source>walk</source>
        <translation>行走</translation>
    </message>
    <message>
        <source>run</source>
        <translation>奔跑</translation>
    </message>
    <message>
        <source>curves are written as short straight legs</source>
        <translation>曲线以短直线段写出</translation>
    </message>
    <message>
        <source>its first round differs from the rest, which a Storyboard cannot repeat, so it plays through once</source>
        <translation>其第一圈与之后各圈不同，Storyboard 无法这样循环，因此只播放一遍</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>停下</translation>
    </message>
    <message>
        <source>leak</source>
        <translation>漏掉</translation>
    </message>
    <message>
        <source>pingpong</source>
        <translation>往返</translation>
    </message>
    <message>
        <source>loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>direct</source>
        <translation>直射</translation>
    </message>
    <message>
        <source>lead</source>
        <translation>提前</translation>
    </message>
    <message>
        <source>intercept</source>
        <translation>拦截</translation>
    </message>
    <message>
        <source>homing</source>
        <translation>追踪</translation>
    </message>
    <message>
        <source>first</source>
        <translation>最前</translation>
    </message>
    <message>
        <source>last</source>
        <translation>最后</translation>
    </message>
    <message>
        <source>nearest</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>strongest</source>
        <translation>最强</translation>
    </message>
    <message>
        <source>weakest</source>
        <translation>最弱</translation>
    </message>
    <message>
        <source>meadow</source>
        <translation>草地</translation>
    </message>
    <message>
        <source>stone</source>
        <translation>石地</translation>
    </message>
    <message>
        <source>arrow</source>
        <translation>箭塔</translation>
    </message>
    <message>
        <source>cannon</source>
        <translation>炮塔</translation>
    </message>
    <message>
        <source>missile</source>
        <translation>导弹塔</translation>
    </message>
    <message>
        <source>frost</source>
        <translation>冰霜塔</translation>
    </message>
    <message>
        <source>Unique in its list. Renaming updates every reference.</source>
        <translation>在同类中不能重名。重命名会更新所有引用。</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>From the left edge of the level.</source>
        <translation>距关卡左边缘的距离。</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Down from the top edge of the level.</source>
        <translation>距关卡上边缘向下的距离。</translation>
    </message>
    <message>
        <source>The id of the object that it came from in the level&apos;s map.</source>
        <translation>它在关卡地图中对应对象的 id。</translation>
    </message>
    <message>
        <source>The clipboard holds nothing that was copied from Waymark</source>
        <translation>剪贴板中没有从 Waymark 复制的内容</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销(&amp;U) %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做(&amp;R) %1</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Wheel or pinch</source>
        <translation>滚轮或双指捏合</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Middle-drag, or Space and drag</source>
        <translation>中键拖动，或按住空格拖动</translation>
    </message>
    <message>
        <source>Move by a pixel, by a cell</source>
        <translation>移动一个像素、一格</translation>
    </message>
    <message>
        <source>Arrows, Shift+arrows</source>
        <translation>方向键、Shift+方向键</translation>
    </message>
    <message>
        <source>Finish a route</source>
        <translation>完成路线</translation>
    </message>
    <message>
        <source>Enter, or right-click</source>
        <translation>Enter 或右键</translation>
    </message>
    <message>
        <source>Double-click a leg</source>
        <translation>双击路段</translation>
    </message>
    <message>
        <source>Keep to the eight directions</source>
        <translation>限定八个方向</translation>
    </message>
    <message>
        <source>Hold Shift</source>
        <translation>按住 Shift</translation>
    </message>
    <message>
        <source>Invert snapping</source>
        <translation>反转吸附</translation>
    </message>
    <message>
        <source>Hold Ctrl</source>
        <translation>按住 Ctrl</translation>
    </message>
    <message>
        <source>Move one handle alone</source>
        <translation>只移动一个控制柄</translation>
    </message>
    <message>
        <source>Hold Alt</source>
        <translation>按住 Alt</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>快捷键(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;About Waymark</source>
        <translation>关于 Waymark(&amp;A)</translation>
    </message>
    <message>
        <source>About Waymark</source>
        <translation>关于 Waymark</translation>
    </message>
    <message>
        <source>Waymark %1
Design and preview movement for 2D games.</source>
        <translation>Waymark %1
设计并预览 2D 游戏中的移动。</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>&amp;Preview</source>
        <translation>预览(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>播放或暂停(&amp;P)</translation>
    </message>
    <message>
        <source>A Frame &amp;Back</source>
        <translation>后退一帧(&amp;B)</translation>
    </message>
    <message>
        <source>A Frame &amp;On</source>
        <translation>前进一帧(&amp;O)</translation>
    </message>
    <message>
        <source>To the &amp;Start</source>
        <translation>回到开头(&amp;S)</translation>
    </message>
    <message>
        <source>To the &amp;End</source>
        <translation>跳到结尾(&amp;E)</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>减慢(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>加快(&amp;F)</translation>
    </message>
    <message>
        <source>Loop a &amp;Range</source>
        <translation>循环一段(&amp;R)</translation>
    </message>
    <message>
        <source>Loop Fro&amp;m Here</source>
        <translation>从此处开始循环(&amp;M)</translation>
    </message>
    <message>
        <source>Loop &amp;To Here</source>
        <translation>循环到此处(&amp;T)</translation>
    </message>
    <message>
        <source>Pla&amp;ytest</source>
        <translation>试玩(&amp;Y)</translation>
    </message>
    <message>
        <source>A run</source>
        <translation>奔跑</translation>
    </message>
    <message>
        <source>Speed of orders</source>
        <translation>指令速度</translation>
    </message>
    <message>
        <source>Type of tower to place</source>
        <translation>要放置的防御塔类型</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>选择(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Path</source>
        <translation>路径(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Freehand</source>
        <translation>手绘(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Tower</source>
        <translation>防御塔(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Walls</source>
        <translation>墙(&amp;W)</translation>
    </message>
    <message>
        <source>G&amp;o</source>
        <translation>前往(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Measure</source>
        <translation>测量(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Cancel, or Back to Select</source>
        <translation>取消或返回选择工具(&amp;C)</translation>
    </message>
    <message>
        <source>W&amp;all Shape</source>
        <translation>墙的形状(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>画笔(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>直线(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>矩形(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>橡皮(&amp;E)</translation>
    </message>
    <message>
        <source>Go at An&amp;y Angle</source>
        <translation>任意角度前往(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Keep as Route</source>
        <translation>保留为路线(&amp;K)</translation>
    </message>
    <message>
        <source>S&amp;nap</source>
        <translation>吸附(&amp;N)</translation>
    </message>
    <message>
        <source>Snap to the &amp;Grid</source>
        <translation>吸附到网格(&amp;G)</translation>
    </message>
    <message>
        <source>Snap to Cell C&amp;entres</source>
        <translation>吸附到格子中心(&amp;E)</translation>
    </message>
    <message>
        <source>Snap to Other Po&amp;ints</source>
        <translation>吸附到其他路点(&amp;I)</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Add Character</source>
        <translation>添加角色</translation>
    </message>
    <message>
        <source>Add Wave</source>
        <translation>添加波次</translation>
    </message>
    <message>
        <source>Set Sprite Sheet</source>
        <translation>设置精灵图</translation>
    </message>
    <message>
        <source>&amp;Units</source>
        <translation>单位(&amp;U)</translation>
    </message>
    <message>
        <source>Add &amp;Wave</source>
        <translation>添加波次(&amp;W)</translation>
    </message>
    <message>
        <source>Add a Wave &amp;Of</source>
        <translation>添加指定波次(&amp;O)</translation>
    </message>
    <message>
        <source>Add &amp;Character</source>
        <translation>添加角色(&amp;C)</translation>
    </message>
    <message>
        <source>Use Your Own &amp;Sprite Sheet…</source>
        <translation>使用自己的精灵图(&amp;S)…</translation>
    </message>
    <message>
        <source>Make Tower &amp;Unique</source>
        <translation>将防御塔设为独有(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>实际大小(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Fit the Level</source>
        <translation>适应关卡(&amp;F)</translation>
    </message>
    <message>
        <source>Follow the &amp;Unit</source>
        <translation>跟随单位(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>网格(&amp;G)</translation>
    </message>
    <message>
        <source>Tower &amp;Ranges</source>
        <translation>防御塔射程(&amp;R)</translation>
    </message>
    <message>
        <source>Stretches Under Fir&amp;e</source>
        <translation>火力覆盖的路段(&amp;E)</translation>
    </message>
    <message>
        <source>Geo&amp;metry at Work</source>
        <translation>显示几何原理(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Ticks at Each Second</source>
        <translation>每秒刻度(&amp;T)</translation>
    </message>
    <message>
        <source>Colour Route by &amp;Speed</source>
        <translation>按速度为路线着色(&amp;S)</translation>
    </message>
    <message>
        <source>Colour Route by &amp;Direction Code</source>
        <translation>按方向码为路线着色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Keyframes on the Timeline</source>
        <translation>在时间轴上显示关键帧(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>浅色主题(&amp;L)</translation>
    </message>
    <message>
        <source>La&amp;nguage</source>
        <translation>语言(&amp;N)</translation>
    </message>
    <message>
        <source>The language changes when Waymark next starts.</source>
        <translation>语言将在下次启动 Waymark 时生效。</translation>
    </message>
    <message>
        <source>towers are left out, and so is what they do to units</source>
        <translation>不包含防御塔及其对单位的影响</translation>
    </message>
    <message>
        <source>walls and the background are left out</source>
        <translation>不包含墙和背景</translation>
    </message>
    <message>
        <source>Waymark level</source>
        <translation>Waymark 关卡</translation>
    </message>
    <message>
        <source>Godot 4 scene</source>
        <translation>Godot 4 场景</translation>
    </message>
    <message>
        <source>Godot 3 scene</source>
        <translation>Godot 3 场景</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled 地图</translation>
    </message>
    <message>
        <source>Tiled JSON map</source>
        <translation>Tiled JSON 地图</translation>
    </message>
    <message>
        <source>Cocos Creator keyframes</source>
        <translation>Cocos Creator 关键帧</translation>
    </message>
    <message>
        <source>Keyframes for any JavaScript engine</source>
        <translation>适用于任意 JavaScript 引擎的关键帧</translation>
    </message>
    <message>
        <source>Phaser path</source>
        <translation>Phaser 路径</translation>
    </message>
    <message>
        <source>GameMaker path</source>
        <translation>GameMaker 路径</translation>
    </message>
    <message>
        <source>WPF Storyboard</source>
        <translation>WPF Storyboard</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>LDtk project</source>
        <translation>LDtk 项目</translation>
    </message>
    <message>
        <source>Moving AI map</source>
        <translation>Moving AI 地图</translation>
    </message>
    <message>
        <source>routes that find their own way are written as they run now</source>
        <translation>自动寻路的路线按当前走法写出</translation>
    </message>
    <message>
        <source>Unit type %1</source>
        <translation>单位类型 %1</translation>
    </message>
    <message>
        <source>Tower type %1</source>
        <translation>防御塔类型 %1</translation>
    </message>
    <message>
        <source>Spawn %1</source>
        <translation>出兵 %1</translation>
    </message>
    <message>
        <source>Tower %1</source>
        <translation>防御塔 %1</translation>
    </message>
    <message>
        <source>ROUTES</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>SPAWNS</source>
        <translation>出兵</translation>
    </message>
    <message>
        <source>TOWERS</source>
        <translation>防御塔</translation>
    </message>
    <message>
        <source>UNIT TYPES</source>
        <translation>单位类型</translation>
    </message>
    <message>
        <source>TOWER TYPES</source>
        <translation>防御塔类型</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>the route %1 %2</source>
        <translation>路线 %1 %2</translation>
    </message>
    <message>
        <source>is blocked: its widest unit has no room at its first point</source>
        <translation>受阻：其最宽的单位在起点容不下</translation>
    </message>
    <message>
        <source>is blocked: its widest unit has no way to one of its points</source>
        <translation>受阻：其最宽的单位到不了某个路点</translation>
    </message>
    <message>
        <source>crosses a wall after its point %1</source>
        <translation>在第 %1 个路点之后穿过了墙</translation>
    </message>
    <message>
        <source>reaches no route with its range of %1 px</source>
        <translation>的射程为 %1 px，够不到任何路线</translation>
    </message>
    <message>
        <source>never gets its upgrade to %1</source>
        <translation>始终未能升级为 %1</translation>
    </message>
    <message>
        <source>is never bought</source>
        <translation>始终未被购买</translation>
    </message>
    <message>
        <source>: it costs %1 and can never be afforded, as gold reaches only %2</source>
        <translation>：它的价格是 %1，而金币最多只有 %2，永远买不起</translation>
    </message>
    <message>
        <source>: it is due at %1 s, and the run ends at %2 s</source>
        <translation>：它定于 %1 s，而模拟在 %2 s 结束</translation>
    </message>
    <message>
        <source>; %1 more in line behind it</source>
        <translation>；后面还有 %1 项在排队</translation>
    </message>
    <message>
        <source>too many leaks: %1 of %2, more than the %3 allowed</source>
        <translation>漏怪过多：%2 个中漏掉 %1 个，超过了允许的 %3 个</translation>
    </message>
    <message>
        <source>too many leaks: %1 of %2, which uses up all %3 lives</source>
        <translation>漏怪过多：%2 个中漏掉 %1 个，耗尽了全部 %3 条生命</translation>
    </message>
    <message>
        <source>has bullets too slow to catch anything: they fly at %1 px/s, the slowest unit walks at %2 px/s, and none of its %3 shots hits</source>
        <translation>的子弹太慢，追不上任何单位：子弹速度为 %1 px/s，最慢的单位为 %2 px/s，%3 次射击无一命中</translation>
    </message>
    <message>
        <source>always misses: none of its %1 shots hits; try another aim, or faster bullets</source>
        <translation>总是打不中：%1 次射击无一命中；请换一种瞄准方式或加快子弹</translation>
    </message>
    <message>
        <source>the tower %1 %2</source>
        <translation>防御塔 %1 %2</translation>
    </message>
    <message>
        <source>&amp;Route</source>
        <translation>路线(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Cycle Corner, Smooth, Handles</source>
        <translation>切换拐角、平滑、控制柄(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Smooth</source>
        <translation>平滑(&amp;S)</translation>
    </message>
    <message>
        <source>Straigh&amp;ten</source>
        <translation>拉直(&amp;T)</translation>
    </message>
    <message>
        <source>S&amp;implify…</source>
        <translation>简化(&amp;I)…</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>简化</translation>
    </message>
    <message>
        <source>May stray by</source>
        <translation>允许偏差</translation>
    </message>
    <message>
        <source>R&amp;ound the Corners…</source>
        <translation>圆角化(&amp;O)…</translation>
    </message>
    <message>
        <source>Round the Corners</source>
        <translation>圆角化</translation>
    </message>
    <message>
        <source>&amp;Arrive in N Seconds…</source>
        <translation>在 N 秒时到达(&amp;A)…</translation>
    </message>
    <message>
        <source>C&amp;losed</source>
        <translation>闭合(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Find Its Own Way</source>
        <translation>自动寻路(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Reverse</source>
        <translation>反向(&amp;R)</translation>
    </message>
    <message>
        <source>S&amp;plit at Point</source>
        <translation>在路点处拆分(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Join Two Routes</source>
        <translation>连接两条路线(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Mirror Left to Right</source>
        <translation>左右镜像(&amp;M)</translation>
    </message>
    <message>
        <source>Mirror Top to &amp;Bottom</source>
        <translation>上下镜像(&amp;B)</translation>
    </message>
    <message>
        <source>Rotate a &amp;Quarter Turn</source>
        <translation>旋转 90 度(&amp;Q)</translation>
    </message>
    <message>
        <source>Rotat&amp;e…</source>
        <translation>旋转(&amp;E)…</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Clockwise by</source>
        <translation>顺时针</translation>
    </message>
    <message>
        <source>Scale…</source>
        <translation>缩放…</translation>
    </message>
    <message>
        <source>&amp;Hidden</source>
        <translation>隐藏(&amp;H)</translation>
    </message>
    <message>
        <source>Loc&amp;ked</source>
        <translation>锁定(&amp;K)</translation>
    </message>
    <message>
        <source>each spawn is one node that plays at once; its start, count and interval are in the node&apos;s metadata</source>
        <translation>每次出兵是一个立即播放的节点；其开始时间、数量和间隔在节点的元数据中</translation>
    </message>
    <message>
        <source>%1 · %2 selected</source>
        <translation>%1 · 已选 %2 个</translation>
    </message>
    <message>
        <source>N</source>
        <translation>北</translation>
    </message>
    <message>
        <source>NE</source>
        <translation>东北</translation>
    </message>
    <message>
        <source>E</source>
        <translation>东</translation>
    </message>
    <message>
        <source>SE</source>
        <translation>东南</translation>
    </message>
    <message>
        <source>S</source>
        <translation>南</translation>
    </message>
    <message>
        <source>SW</source>
        <translation>西南</translation>
    </message>
    <message>
        <source>W</source>
        <translation>西</translation>
    </message>
    <message>
        <source>NW</source>
        <translation>西北</translation>
    </message>
    <message>
        <source>Dupl&amp;icate</source>
        <translation>创建副本(&amp;I)</translation>
    </message>
    <message>
        <source>Drag to paint walls · Shift erases with any shape · choose the shape below</source>
        <translation>拖动画墙 · 按住 Shift 可用任意形状擦除 · 在下方选择形状</translation>
    </message>
    <message>
        <source>R&amp;oom</source>
        <translation>房间(&amp;O)</translation>
    </message>
</context>
</TS>
