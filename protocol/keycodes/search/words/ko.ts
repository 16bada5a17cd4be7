/**
 * Each line has English words, and the Korean ones that mean them. The list is model-made. The
 * search ignores the spaces between Korean words, so the list has none.
 */
export const KOREAN = `
  key: 키 글쇠
  button: 버튼 단추
  the: 을 를 은 는 의 에 가 하기 하면 하고 때 시 번 쪽 단축키 기능 조절 해줘 줘 주세요 좀
  to: 로 으로
  sign: 기호 표시
  number: 숫자
  press: 누르기 누르면 누름 누를때
  system: 시스템
  computer: 컴퓨터
  my computer: 내컴퓨터
  move: 이동
  show: 보기
  open: 열기 여는 실행
  close: 닫기 닫는 닫은 닫힌
  on: 켜기 켜고 온
  off: 끄기 오프
  enter: 엔터 리턴 줄바꿈
  escape: 이스케이프 이에스씨
  space: 스페이스 스페이스바 띄어쓰기 공백
  backspace: 백스페이스 지우기
  delete: 삭제 딜리트 델리트
  insert: 삽입 인서트
  tab: 탭
  ctrl: 컨트롤 콘트롤
  shift: 시프트 쉬프트
  alt: 알트 옵션
  win: 윈도우 윈도 윈 커맨드 시작 명령
  caps: 캡스 대문자
  num: 넘 넘버
  lock: 락 록 잠금 잠그기 고정
  print: 프린트 인쇄
  menu: 메뉴
  home: 홈
  end: 엔드
  page: 페이지
  arrow: 화살표 방향
  cursor: 커서
  up: 위 위쪽 윗 상 업 올리기 올림 올려 높이기 높임 높게 키우기 높여 높이 올리 키워 키우 크게 증가
  down: 아래 아래쪽 아랫 하 다운 내리기 내림 내려 낮추기 낮춤 낮게 줄이기 줄임 낮춰 낮추 내리 줄여 줄이 작게 감소
  left: 왼쪽 왼 좌 좌측
  right: 오른쪽 오른 우 우측
  middle: 가운데 중간 중앙
  plus: 더하기 플러스
  minus: 빼기 마이너스
  multiply: 곱하기
  divide: 나누기
  numpad: 숫자패드 키패드 숫자키패드 넘패드 텐키 넘버패드
  function: 펑션 기능키
  dot: 마침표 점 온점 소수점
  comma: 쉼표 콤마 반점
  semicolon: 세미콜론 쌍반점
  colon: 콜론 쌍점
  quote: 따옴표 작은따옴표 홑따옴표 아포스트로피
  double quote: 큰따옴표 쌍따옴표
  backtick: 백틱 억음부호
  tilde: 물결 물결표 틸드
  exclamation: 느낌표
  question: 물음표
  at: 골뱅이 앳
  hash: 샵 샾 우물정 해시
  dollar: 달러
  euro: 유로
  percent: 퍼센트 백분율
  caret: 캐럿
  ampersand: 앰퍼샌드 앤드
  asterisk: 별표 별
  underscore: 밑줄 언더바 언더스코어
  dash: 하이픈 대시 붙임표
  equals: 등호 이퀄
  slash: 슬래시 슬래쉬 빗금
  backslash: 백슬래시 역슬래시 역슬래쉬 백슬래쉬 원화
  pipe: 파이프 세로줄 수직선
  paren: 괄호 소괄호
  bracket: 대괄호
  brace: 중괄호
  angle: 꺾쇠 부등호 꺾쇠괄호
  less than: 보다작음 작다
  greater than: 보다큼 크다
  volume: 볼륨 음량 소리 사운드
  mute: 음소거 뮤트 무음
  play: 재생 플레이
  pause track: 일시정지 일시중지
  stop: 정지 중지 멈춤
  track: 곡 트랙 음악 노래 미디어 영상
  next: 다음
  previous: 이전
  fast forward: 빨리감기
  rewind: 되감기
  player: 플레이어
  eject: 꺼내기
  screen: 화면 스크린 모니터 디스플레이
  brightness: 밝기
  brighter: 밝게
  dimmer: 어둡게
  power: 전원 시스템종료
  sleep: 절전 절전모드 잠자기 슬립
  wake: 깨우기 절전해제
  calculator: 계산기
  mail: 메일 이메일
  browser: 브라우저 인터넷
  favorite: 즐겨찾기
  bookmark: 북마크
  back: 뒤로 뒤로가기
  forward: 앞으로 앞으로가기
  reload: 새로고침
  mission: 미션
  launchpad: 런치패드
  ctrl panel: 제어판
  assistant: 비서 시리
  mouse: 마우스
  pointer: 포인터
  click: 클릭
  wheel: 휠
  scroll: 스크롤
  light: 조명 백라이트 불빛 라이트 불
  keyboard: 키보드
  effect: 효과 모드 이펙트 패턴
  hue: 색상 색 색조 색깔
  saturation: 채도
  speed: 속도
  faster: 빠르게
  slower: 느리게
  layer: 레이어 층
  switch: 전환 변경 바꾸기
  toggle: 토글
  hold: 길게 홀드 꾹 누르고있으면 누르고있기 누르는동안 누른채
  tap: 짧게 탭하면 탭할때 한번
  oneshot: 원샷 고정키
  default: 기본
  macro: 매크로
  nothing: 없음 비활성화 비활성 사용안함 빈키
  transparent: 투명 투과
  bootloader: 부트로더
  factory reset: 초기화 공장초기화
  reset: 리셋
  restart: 재시작 재부팅
  repeat: 반복
  battery: 배터리
  bluetooth: 블루투스
  hangul: 한영 한글 한영전환 한영변환
  hanja: 한자 한자변환
  copy: 복사 카피
  paste: 붙여넣기 붙이기 붙혀넣기 붙여놓기
  cut: 잘라내기 자르기 오려두기
  undo: 실행취소 되돌리기 취소
  redo: 다시실행 재실행 실행복귀
  select: 선택
  all: 전체 모두 전부
  save: 저장
  save as: 다른이름으로저장
  find: 찾기 검색
  replace: 찾아바꾸기 치환
  new: 새 새로운 새로만들기
  file: 파일
  clipboard: 클립보드
  bold: 굵게
  italic: 기울임 기울임꼴
  comment: 주석
  screenshot: 스크린샷 스샷 캡처 캡쳐 화면캡처 화면캡쳐
  area: 영역 부분
  full screen: 전체화면
  record: 녹화
  desktop: 바탕화면 데스크톱 데스크탑
  window: 창
  application: 앱 프로그램
  task: 작업
  task view: 작업보기
  manager: 관리자
  explorer: 탐색기 파인더
  quit: 종료 끝내기
  force: 강제
  minimize: 최소화
  maximize: 최대화
  spotlight: 스포트라이트
  settings: 설정
  terminal: 터미널
  emoji: 이모지 이모티콘
  language: 언어 입력소스 입력기
  dictation: 받아쓰기 음성입력
  notification: 알림
  reopen: 다시열기 복원
  address: 주소창
  incognito: 시크릿
  zoom in: 확대
  zoom out: 축소
  word: 단어
  top: 맨위
  bottom: 맨아래
  rename: 이름바꾸기 이름변경
  help: 도움말`;
