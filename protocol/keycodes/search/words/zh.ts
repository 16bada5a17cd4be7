// These lists are model-made.

/** Pairs of a traditional or Japanese character and the simplified one, which the search goes by. */
export const SIMPLIFIED = `鍵键 盤盘 刪删 複复 復复 製制 貼贴 銷销 選选 儲储 尋寻 開开 關关 閉闭 啟启 圖图 螢萤 鎖锁 顯显 視视 務务
  換换 頁页 籤签 簽签 標标 縮缩 靜静 聲声 減减 調调 暫暂 進进 後后 機机 計计 電电 腦脑 郵邮 瀏浏 覽览 滾滚 捲卷 動动 輪轮 擊击 點点
  單单 雙双 燈灯 顏颜 飽饱 層层 號号 問问 嘆叹 歎叹 線线 槓杠 劃划 畫画 數数 寫写 車车 頭头 輕轻 長长 時时 為为 無无 導导 載载 體体
  輸输 語语 錄录 擷撷 檔档 資资 總总 終终 設设 應应 結结 強强 個个 側侧 間间 帶带 寬宽 於于 與与 錢钱 圓圆 樂乐 曲曲 喚唤 彈弹 幫帮
  幣币 豎竖 連连 書书 詞词 藍蓝 遊游 戲戏 預预 認认 臨临 還还 確确 傳传 韌韧 廠厂 觸触 轉转 將将 這这 讓让 條条 類类 級级 歐欧 變变 変变`;

/** Each line has English words, and the Chinese ones that mean them, from the mainland and Taiwan. */
export const CHINESE = `
  key: 键 按键 键位
  button: 按钮
  the: 的 第 向 往 把 将 一下 一点 一个 个 调 调整 调节 时 为 是 则 当 作为 功能 请 进行 地 了 快捷键 组合键 曲目
  sign: 号 符号
  letter: 字母
  number: 数字
  press: 按 按下
  and: 和 与 同时
  or: 或
  to: 到 至
  system: 系统
  computer: 电脑 计算机
  my computer: 我的电脑 此电脑 本机
  move: 移 移动
  show: 显示
  open: 打开 开启 启动
  close: 关闭 关掉
  on: 开
  off: 关
  on off: 开关
  enter: 回车 换行 确认 输入键
  escape: 退出键 逃逸 跳脱 取消
  space: 空格 空白键 空白
  backspace: 退格 倒退键 回删 回退键
  delete: 删除 删
  insert: 插入
  tab: 制表 制表符 跳格 标签 标签页 分页 选项卡
  ctrl: 控制
  shift: 上档 换档 上挡 换挡
  alt: 选项 交替
  win: 命令 视窗键 徽标 窗口键 开始 微软键 苹果键
  caps lock: 大写 大写锁定 大小写 大小写切换 切换大小写 大写锁
  num lock: 数字锁定 数字锁 数字键锁定
  scroll lock: 滚动锁定 卷动锁定
  print screen: 打印屏幕 印屏幕 列印萤幕
  menu: 菜单 选单 功能表
  context menu: 右键菜单 右键选单
  home: 起始 首页键
  end: 结束 结尾
  start line: 行首
  end line: 行尾 行末
  page up: 上一页 上翻页 向上翻页 上页
  page down: 下一页 下翻页 向下翻页 下页
  page: 页 页面 网页 翻页
  arrow: 箭头 方向
  cursor: 光标 游标
  up: 上 增大 增加 提高 升高 加大 大 高 增 升 增强 提升
  down: 下 减小 减少 降低 小 低 降 减弱 减低
  left: 左 左边 左侧
  right: 右 右边 右侧
  middle: 中 中间
  plus: 加
  minus: 减
  multiply: 乘
  divide: 除
  numpad: 小键盘 数字键盘 数字小键盘 数字区
  function: 功能键
  dot: 句号 句点 点 小数点
  comma: 逗号 逗点
  semicolon: 分号
  colon: 冒号
  quote: 单引号 撇号
  double quote: 引号 双引号
  backtick: 反引号 重音符
  tilde: 波浪 波浪线
  exclamation: 感叹号 叹号 惊叹号
  question: 问号
  at: 艾特 小老鼠
  hash: 井号 井字
  dollar: 美元 钱号 美金
  euro: 欧元
  percent: 百分号 百分比
  caret: 脱字符 插入符
  ampersand: 和号 与号
  asterisk: 星号 米字号
  underscore: 下划线 底线 下画线
  dash: 横线 连字符 连字号 破折号 横杠 短横线 中划线
  equals: 等号 等于
  slash: 斜杠 斜线 正斜杠
  backslash: 反斜杠 反斜线 顿号
  pipe: 竖线 管道符 竖杠 直线
  paren: 括号 圆括号 小括号 括弧
  bracket: 方括号 中括号
  brace: 花括号 大括号
  angle: 尖括号 书名号
  less than: 小于
  greater than: 大于
  volume: 音量 声音
  louder: 大声
  quieter: 小声
  mute: 静音 消音
  play: 播放
  pause track: 暂停
  stop: 停止
  track: 音乐 歌 歌曲 曲 首 媒体 视频 影片
  next: 下一 下个 切歌
  previous: 上一 上个 前一
  fast forward: 快进 快转
  rewind: 快退 倒带 倒转
  player: 播放器
  eject: 弹出
  screen: 屏幕 萤幕 屏 显示器 画面 荧幕
  brightness: 亮度
  brighter: 亮 变亮 更亮 增亮
  dimmer: 暗 变暗 更暗
  power: 电源 关机
  sleep: 睡眠 休眠 待机
  wake: 唤醒
  calculator: 计算器 小算盘
  mail: 邮件 邮箱 电子邮件
  browser: 浏览器
  home page: 主页 首页
  favorite: 收藏夹 我的最爱
  bookmark: 书签 收藏
  back: 后退 返回
  forward: 前进
  reload: 刷新 重新整理 重新加载 重新载入
  mission ctrl: 调度中心 指挥中心
  launchpad: 启动台
  ctrl panel: 控制面板 控制台
  assistant: 助手 语音助手 助理
  mouse: 鼠标 滑鼠
  pointer: 指针 指标
  click: 点击 单击
  left click: 左键
  right click: 右键
  middle click: 中键
  wheel: 滚轮
  scroll: 滚动 卷动 滚
  light: 灯 灯光 背光 底光 背光灯 氛围灯 键盘灯
  keyboard: 键盘
  effect: 效果 灯效 模式 动画
  hue: 颜色 色相 色调
  saturation: 饱和度
  speed: 速度
  faster: 加快 加速 快
  slower: 减慢 减速 慢
  layer: 层 图层 键层
  switch: 切换 换 更换
  hold: 按住 长按 按着 按住不放
  tap: 轻按 短按 点按 轻点 轻触 单按 轻击
  oneshot: 单次 一次性 粘滞 黏滞 相黏
  default: 默认 预设
  momentary: 临时 暂时
  lock: 锁 锁定
  macro: 宏 巨集
  nothing: 无 空 无效 禁用 停用 屏蔽 空键
  transparent: 透明 穿透
  bootloader: 引导 刷机 引导程序 刷固件
  factory reset: 恢复出厂 恢复出厂设置
  reset: 重置 复位
  restart: 重启
  repeat: 重复
  nkro: 全键无冲 无冲
  bluetooth: 蓝牙
  battery: 电池 电量
  copy: 复制 拷贝
  paste: 粘贴 贴上 黏贴
  cut: 剪切 剪下
  undo: 撤销 撤消 复原 还原 撤回
  redo: 重做 恢复 取消复原
  select all: 全选
  select: 选择 选取 选中 选定
  all: 全部 所有
  save: 保存 储存 存档 存储
  save as: 另存为 另存新档 另存
  find: 查找 搜索 搜寻 寻找
  replace: 替换 取代
  new: 新 新建 新增 开新
  file: 文件 档案
  print: 打印 列印
  plain: 纯文本 纯文字 无格式
  clipboard: 剪贴板 剪贴簿 剪切板
  bold: 加粗 粗体
  italic: 斜体
  comment: 注释
  screenshot: 截图 截屏 撷取 撷图 快照 屏幕截图 萤幕截图 萤幕撷取 屏幕快照
  area: 区域
  full screen: 全屏 全屏幕 全萤幕
  record screen: 录屏
  record: 录制 录影
  desktop: 桌面
  window: 窗口 视窗
  application: 应用 程序 程式 应用程序 应用程式
  task: 任务 工作
  view: 视图 检视
  manager: 管理器 管理员
  explorer: 资源管理器 档案总管 访达 文件资源管理器
  quit: 退出 结束程式
  force: 强制
  minimize: 最小化
  maximize: 最大化
  spotlight: 聚焦
  run: 运行 执行
  settings: 设置 设定
  terminal: 终端 终端机 命令行
  emoji: 表情 表情符号
  language: 输入法 语言 中英文 中英
  dictation: 听写 语音输入
  notification: 通知 通知中心
  reopen: 重新打开 重新开启
  address: 地址栏 网址列
  incognito: 无痕 隐身
  zoom in: 放大
  zoom out: 缩小
  word: 单词 词 单字
  top: 顶部
  bottom: 底部
  rename: 重命名 重新命名
  help: 帮助 说明
  0: 零
  1: 一
  2: 二
  3: 三
  4: 四
  5: 五
  6: 六
  7: 七
  8: 八
  9: 九`;
