/**
 * Each line has English words, and the Japanese ones that mean them. The list is model-made. The
 * search reads katakana as hiragana and ignores ー, so each word needs one spelling in kana only.
 */
export const JAPANESE = `
  key: キー
  button: ボタン
  the: を の で は が と な も する します して したら すると したとき とき 時 なら たら ください 第 ショートカット
  to: に へ
  sign: 記号 マーク
  number: 数字
  press: 押す 押し 押して 押すと
  system: システム
  computer: パソコン コンピューター
  my computer: マイコンピューター
  move: 移動 動かす
  show: 表示
  open: 開く 起動 開き 始め ひらく
  close: 閉じる 閉じ 閉じた とじる 終わり
  on: オン つける 点灯
  off: オフ 消す 消灯 切る
  enter: エンター リターン 改行 決定 確定
  escape: エスケープ エスケ エスク
  space: スペース 空白 スペースバー
  backspace: バックスペース 後退キー 一文字削除
  delete: デリート 削除 さくじょ
  insert: インサート 挿入
  tab: タブ
  ctrl: コントロール
  shift: シフト
  alt: オルト アルト オプション
  win: ウィンドウズ ウインドウズ コマンド ウィン スーパー スタート
  caps: キャップス キャプス 大文字
  num: ナム ナンバー
  lock: ロック 固定
  print: プリント 印刷
  print screen: プリスク
  menu: メニュー
  context: コンテキスト
  home: ホーム
  end: エンド
  start line: 行頭
  end line: 行末
  page: ページ
  pause: ポーズ
  arrow: 矢印 方向 やじるし
  cursor: カーソル
  up: 上 うえ アップ 上げる 上げ 上げて あげる 大きく おおきく 増やす 高く 大
  down: 下 した ダウン 下げる 下げ 下げて さげる 小さく ちいさく 減らす 低く 小
  left: 左 ひだり レフト
  right: 右 みぎ
  middle: 中 中央 ミドル 真ん中
  plus: プラス 足す
  minus: マイナス 引く
  numpad: テンキー
  function: ファンクション
  dot: ピリオド ドット 句点 小数点
  comma: カンマ コンマ 読点
  semicolon: セミコロン
  colon: コロン
  single: シングル
  double: ダブル 二重
  quote: クォート クオート クォーテーション クオーテーション コーテーション 引用符 アポストロフィ
  backtick: バッククォート バッククオート バックティック
  tilde: チルダ 波線
  exclamation: 感嘆符 ビックリ エクスクラメーション
  question: 疑問符 はてな クエスチョン
  at: アット
  hash: シャープ ハッシュ 井桁
  dollar: ドル ダラー
  yen: 円
  euro: ユーロ
  percent: パーセント
  caret: キャレット ハット
  ampersand: アンパサンド アンド
  asterisk: アスタリスク 星印 米印
  underscore: アンダースコア アンダーバー
  underline: 下線
  dash: ハイフン ダッシュ 長音 伸ばし棒
  equals: イコール 等号
  slash: スラッシュ
  backslash: バックスラッシュ
  pipe: パイプ 縦線 縦棒
  paren: 括弧 かっこ 丸括弧 丸かっこ 小括弧
  bracket: 角括弧 角かっこ ブラケット かぎかっこ 鉤括弧 かぎ括弧
  brace: 波括弧 波かっこ 中かっこ 中括弧 ブレース
  angle: 山括弧 山かっこ
  less than: 小なり
  greater than: 大なり
  volume: 音量 ボリューム 音 おんりょう 音声 サウンド
  mute: ミュート 消音
  play: 再生 プレイ さいせい
  pause track: 一時停止
  stop: 停止 ストップ 止める
  track: 曲 トラック 音楽 メディア 動画 きょく
  next: 次 つぎ 送り スキップ
  previous: 前 まえ 戻し
  fast forward: 早送り
  rewind: 巻き戻し 早戻し 巻戻し
  player: プレーヤー プレイヤー
  eject: 取り出し イジェクト
  screen: 画面 スクリーン ディスプレイ モニター がめん
  brightness: 明るさ 輝度 あかるさ 明度
  brighter: 明るく あかるく 明るい
  dimmer: 暗く くらく 暗い
  power: 電源 シャットダウン パワー
  sleep: スリープ 休止
  wake: 復帰 スリープ解除
  calculator: 電卓 でんたく
  mail: メール
  browser: ブラウザー
  favorite: お気に入り
  bookmark: ブックマーク
  back: 戻る もどる バック
  forward: 進む すすむ
  reload: 更新 再読み込み 再読込 リロード
  mission: ミッション
  launchpad: ローンチパッド ランチパッド
  panel: パネル
  assistant: アシスタント
  mouse: マウス
  pointer: ポインター
  click: クリック
  wheel: ホイール
  scroll: スクロール
  light: ライト 照明 バックライト ライティング 光 イルミネーション
  keyboard: キーボード
  effect: エフェクト 効果 モード パターン アニメーション
  hue: 色 色相 カラー
  saturation: 彩度
  speed: 速度 スピード 速さ
  faster: 速く 早く
  slower: 遅く
  layer: レイヤー
  switch: 切り替え 切替 切替え 切り替える きりかえ 変更 変える
  toggle: トグル
  hold: 長押し ホールド 押しっぱなし 押している間 押し続ける 押しながら ながおし
  tap: タップ 単押し 短押し 単打 短く押す 単独
  oneshot: ワンショット
  default: デフォルト 既定
  macro: マクロ
  nothing: なし 無し 無効 無効化 何もしない
  transparent: 透過 透明
  bootloader: ブートローダー
  factory reset: 初期化
  reset: リセット
  restart: 再起動
  repeat: リピート 繰り返し
  battery: バッテリー 電池
  bluetooth: ブルートゥース
  henkan: 変換 へんかん
  muhenkan: 無変換 むへんかん
  kana: かな カタカナ ひらがな カタカナひらがな
  eisu: 英数 えいすう
  hankaku: 半角
  zenkaku: 全角
  copy: コピー
  paste: 貼り付け 貼付け 貼付 貼り付ける ペースト はりつけ
  cut: 切り取り 切取り 切り取る カット きりとり
  undo: 元に戻す 取り消し 取り消す 取消 アンドゥ もとにもどす
  redo: やり直し やり直す リドゥ やりなおし
  select: 選択
  all: すべて 全て 全 全部
  select all: 全選択
  save: 保存 セーブ 上書き保存 ほぞん
  save as: 名前を付けて保存 別名で保存
  find: 検索 けんさく
  replace: 置換 置き換え
  new: 新しい 新規 新規作成
  file: ファイル
  clipboard: クリップボード
  history: 履歴
  bold: 太字
  italic: 斜体
  comment: コメント コメントアウト
  screenshot: スクリーンショット スクショ キャプチャ 画面キャプチャ
  area: 範囲
  full screen: 全画面 フルスクリーン
  record: 録画 収録
  desktop: デスクトップ
  window: ウィンドウ ウインドウ
  application: アプリ アプリケーション
  task: タスク
  view: ビュー
  manager: マネージャー
  explorer: エクスプローラー ファインダー
  quit: 終了
  force: 強制
  minimize: 最小化
  maximize: 最大化
  spotlight: スポットライト
  run: 実行 ファイル名を指定して実行
  settings: 設定
  terminal: ターミナル 端末
  emoji: 絵文字
  language: 言語 入力ソース 入力言語 日本語入力 入力切替 入力切り替え
  dictation: 音声入力
  notification: 通知
  reopen: 復元 開き直す
  address: アドレスバー
  incognito: シークレット
  zoom: ズーム
  in: イン
  out: アウト
  zoom in: 拡大
  zoom out: 縮小
  word: 単語 ワード
  top: 先頭
  bottom: 末尾
  rename: 名前の変更 名前を変更 リネーム
  help: ヘルプ`;
